//! Who people are, and whether they may come in. A guest is a user without a password.

mod bots;
mod caller;
mod changes;
mod journal;
mod login;
pub(crate) mod names;
mod online;
mod passwords;
mod presence;
pub mod recovery;
mod restrictions;
mod scopes;
mod stale;
mod tokens;
mod visibility;
pub mod wire;

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::HashSet;
use parking_lot::{Mutex, RwLock};
use qishe_store::{Bearer, Directory, NodeId, Store, User, now_ms};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};

pub use caller::Caller;
pub(crate) use journal::Act;
use online::Online;
pub(crate) use passwords::Passwords;
pub(crate) use restrictions::passes_through;
pub(crate) use visibility::Viewpoint;

use crate::accounts::wire::{Account, Person, PersonDetails, Scope, Stale};
use crate::bus::Bus;
use crate::cluster::{Channel, Cluster, Query};
use crate::facts::Facts;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::shares::Lane;
use crate::{ClubCode, Error};

pub struct Accounts {
    store: Arc<Store>,
    play_store: Arc<Store>,
    cluster: Arc<Cluster>,
    settings: Arc<ClubSettings>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    pub(crate) passwords: Passwords,
    pub(crate) online: Mutex<Online>,
    directory: RwLock<Arc<Directory>>,
    /// Held while it is read afresh, so that an earlier reading never replaces a later one.
    reading_directory: tokio::sync::Mutex<()>,
    /// To each person's own connections.
    pub(crate) bus: Bus<UserId, Stale>,
    /// What is about to go on it.
    pending: Mutex<HashSet<(UserId, Stale)>>,
    /// An account has been changed through this node.
    pub(crate) changes: Facts<UserId>,
    /// Rises whenever this node hears that a name or a class may have changed.
    pub(crate) revision: AtomicU64,
    /// Someone who is online may be seen by others than before, or see others.
    pub(crate) visibility_changes: Facts<()>,
    channel: Channel<Message>,
    reloads: Query<Reload, ()>,
}

#[derive(Serialize, Deserialize)]
enum Message {
    Stale(Vec<UserId>, Stale),
    LoginTried { user: UserId, from: IpAddr, was_right: bool },
    Presence(presence::Message),
}

/// What the other nodes are to read again.
#[derive(Serialize, Deserialize)]
enum Reload {
    Account(UserId),
    Directory,
}

impl From<&User> for Person {
    fn from(user: &User) -> Person {
        Person {
            id: user.id,
            name: user.name.clone(),
            member: user.is_member(),
            admin: user.is_admin,
            bot: user.is_bot,
        }
    }
}

pub(crate) fn require_not_barred(user: &User) -> Result<(), ClubCode> {
    match user.barred_until > now_ms() {
        true if user.is_banned() => Err(ClubCode::Banned),
        true => Err(ClubCode::Kicked),
        false => Ok(()),
    }
}

impl Accounts {
    pub(crate) fn new(services: &Services, directory: Directory) -> Arc<Accounts> {
        let Services { store, play_store, cluster, settings, limits, quotas, .. } =
            services.clone();
        let accounts = Arc::new(Accounts {
            passwords: Passwords::new(),
            online: Online::new(cluster.node.is_some()).into(),
            directory: RwLock::new(directory.into()),
            reading_directory: Default::default(),
            bus: Bus::default(),
            pending: Mutex::default(),
            changes: Facts::default(),
            revision: AtomicU64::default(),
            visibility_changes: Facts::default(),
            channel: cluster.channel("accounts"),
            reloads: cluster.query("account reloads"),
            store,
            play_store,
            cluster,
            settings,
            limits,
            quotas,
        });
        accounts.channel.listen(&accounts, Accounts::hear);
        accounts.reloads.answer_with(&accounts, |accounts, what| async move {
            let _ = match what {
                Reload::Account(user) => accounts.reload_account(user).await,
                Reload::Directory => accounts.reload_directory().await,
            };
        });
        accounts.cluster.reconnections.listen(&accounts, |it, _| it.share_everyone());
        accounts.cluster.departures.listen(&accounts, Accounts::forget_node);
        accounts
    }

    fn hear(self: &Arc<Self>, node: NodeId, message: Message) {
        match message {
            Message::Stale(users, what) => {
                users.into_iter().for_each(|it| self.bus.publish(it, &what))
            }
            Message::LoginTried { user, from, was_right } => {
                tokio::spawn(self.clone().count_login_elsewhere(user, from, was_right));
            }
            Message::Presence(message) => self.hear_presence(node, message),
        }
    }

    /// A token that is unknown, or from another club, counts as none.
    pub async fn identify(
        &self,
        token: Option<&str>,
        address: IpAddr,
        lane: Lane,
    ) -> Result<Caller, Error> {
        let token_hash = token.map(tokens::hash).unwrap_or_default();
        self.identify_again(&Caller { token_hash, ..Caller::nobody(address) }, lane).await
    }

    pub(crate) async fn identify_again(
        &self,
        caller: &Caller,
        lane: Lane,
    ) -> Result<Caller, Error> {
        let store = if lane == Lane::Play { &self.play_store } else { &self.store };
        let bearer = match caller.token_hash.is_empty() {
            true => None,
            false => store.user_with_token(&caller.token_hash).await?,
        };
        let Some(Bearer { user, scopes }) = bearer else {
            return Ok(Caller::nobody(caller.address));
        };
        self.check_directory(&user).await?;
        let scopes = scopes.as_deref().map(Scope::read_all);
        Ok(Caller { user: Some(user), scopes, ..caller.clone() })
    }

    /// Lets the caller in, which counts as being online, or says why not.
    pub async fn admit(&self, caller: &Caller, to_write: bool) -> Result<(), Error> {
        self.require_welcome(caller.user.as_ref())?;
        if let Some(user) = &caller.user {
            if to_write {
                self.limits.writes.spend(user.id)?;
            }
            if to_write && user.is_admin {
                self.store.release_reserve_if_full();
            }
            self.note_online(user, caller.address).await;
        }
        Ok(())
    }

    pub fn require_welcome(&self, user: Option<&User>) -> Result<(), ClubCode> {
        user.map_or(Ok(()), require_not_barred)?;
        let belongs = user.is_some_and(|user| user.is_member() || user.is_admin);
        if belongs || self.settings.current().open_to_guests {
            Ok(())
        } else {
            Err(ClubCode::ClosedToGuests)
        }
    }

    /// The caller's own account, and why they are kept out if they are.
    pub async fn account(
        &self,
        caller: &Caller,
    ) -> Result<(Option<Account>, Option<ClubCode>), Error> {
        let kept_out = self.require_welcome(caller.user.as_ref()).err();
        let Some(user) = &caller.user else { return Ok((None, kept_out)) };
        if kept_out.is_none() {
            self.note_online(user, caller.address).await;
        }
        let (blocked, directory) = (self.store.blocked_by(user.id).await?, self.directory());
        let blocked = blocked.iter().filter(|it| directory.sees(Some(user.id), it.id));
        let blocked = blocked.map(Person::from).collect();
        let muted_until = user.is_muted().then_some(user.muted_until);
        let only_admin = self.is_only_admin(user).await?;
        let closure = directory.closed_to(user.id);
        let account = Account {
            person: user.into(),
            muted_until,
            blocked,
            only_admin,
            teacher: user.is_teacher,
            pupil: user.is_pupil,
            closed: closure.into(),
            closed_until: Some(closure.until).filter(|&it| it > 0),
        };
        Ok((Some(account), kept_out))
    }

    pub async fn is_only_admin(&self, user: &User) -> Result<bool, Error> {
        Ok(user.is_admin && !self.store.has_admin_besides(user.id).await?)
    }

    pub(crate) fn details(&self, user: &User) -> PersonDetails {
        let online = self.online.lock();
        let presence = online.get(user.id);
        PersonDetails {
            person: user.into(),
            address: presence.map(|it| it.address.to_string()),
            online_since: presence.map(|it| it.since),
            muted: user.is_muted(),
            kicked: user.barred_until > now_ms() && !user.is_banned(),
            banned: user.is_banned(),
            teacher: user.is_teacher,
            classes: self.directory().classes_of(user.id).to_vec(),
        }
    }

    /// Someone whose account has not been deleted.
    pub(crate) async fn person(&self, id: UserId) -> Result<User, Error> {
        let user = self.store.user(id).await?.filter(|user| !user.is_deleted);
        Ok(user.ok_or(ClubCode::NoSuchPerson)?)
    }

    /// Has the person's sockets, their tables and the hall look at the account again.
    pub(crate) async fn account_changed(&self, id: UserId) -> Result<(), Error> {
        self.changes.publish(id);
        let (reloaded, _) =
            tokio::join!(self.reload_account(id), self.reloads.ask_all(Reload::Account(id)));
        reloaded
    }

    /// Each node's own part of that.
    async fn reload_account(&self, id: UserId) -> Result<(), Error> {
        self.revision.fetch_add(1, Relaxed);
        self.bus.publish(id, &Stale::Me);
        if let Some(user) = self.store.user(id).await? {
            self.online.lock().update(&user);
            self.check_directory(&user).await?;
        }
        Ok(())
    }
}
