//! Friends. A list shows nothing of anyone that the hall would not.

pub mod wire;

use std::sync::Arc;

use foldhash::HashMap;
use qishe_store::{Circle, Store, User};
use qishe_table::{Status, UserId};

use self::wire::{Friend, FriendList};
use crate::accounts::Accounts;
use crate::accounts::wire::{Person, Stale};
use crate::limits::Limits;
use crate::services::Services;
use crate::tables::Tables;
use crate::{ClubCode, Error};

/// With the requests that someone has sent.
const MOST_FRIENDS: usize = 200;

pub struct Friends {
    store: Arc<Store>,
    limits: Arc<Limits>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
}

impl Friends {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
    ) -> Arc<Friends> {
        let Services { store, limits, .. } = services.clone();
        Arc::new(Friends { store, limits, accounts, tables })
    }

    /// Leaves out those whom a class has come to keep apart from `user`, for as long as it does.
    async fn circle(&self, user: UserId) -> Result<Circle, Error> {
        let (mut circle, directory) =
            (self.store.circle_of(user).await?, self.accounts.directory());
        for people in [&mut circle.friends, &mut circle.asking, &mut circle.asked] {
            people.retain(|it| !it.is_deleted && directory.meets(Some(user), it.id));
        }
        Ok(circle)
    }

    pub async fn of(&self, user: UserId) -> Result<FriendList, Error> {
        let Circle { friends, asking, asked } = self.circle(user).await?;
        let away = |it: &User| Friend { person: it.into(), online: false, table: None };
        let mut friends: Vec<_> = friends.iter().map(away).collect();
        if !self.accounts.closed_to(Some(user)).hall {
            self.locate(user, &mut friends);
        }
        friends.sort_by_key(|it| !it.online);
        let [asking, asked] = [asking, asked].map(|all| all.iter().map(Person::from).collect());
        Ok(FriendList { friends, asking, asked })
    }

    /// Notes who is online, and at which of the tables that `viewer` is shown.
    fn locate(&self, viewer: UserId, friends: &mut [Friend]) {
        let mut here: HashMap<UserId, &mut Friend> = {
            let online = self.accounts.online.lock();
            let here = friends.iter_mut().filter(|it| online.get(it.person.id).is_some());
            here.map(|it| (it.person.id, it)).collect()
        };
        if here.is_empty() {
            return;
        }
        here.values_mut().for_each(|it| it.online = true);
        let (viewpoint, index) = (self.accounts.viewpoint(Some(viewer)), self.tables.index.lock());
        for card in index.cards().filter(|it| it.number.is_some() && it.status == Status::Playing) {
            for player in card.seats.iter().filter_map(|seat| seat.user) {
                if let Some(friend) = here.get_mut(&player)
                    && viewpoint.shows_all(&card.pupils)
                {
                    friend.table = Some(card.id);
                }
            }
        }
    }

    /// Asks `other`, or accepts if they have asked.
    pub async fn add(&self, user: &User, other: UserId) -> Result<(), Error> {
        let _alone = self.limits.one_at_a_time(user.id).await;
        let other = self.accounts.approach(user.id, other).await?;
        if [user, &other].iter().any(|it| !it.is_member() || it.is_bot) {
            return Err(ClubCode::MembersOnly.into());
        }
        let Circle { friends, asked, .. } = self.circle(user.id).await?;
        if friends.iter().chain(&asked).any(|it| it.id == other.id) {
            return Ok(());
        }
        if friends.len() + asked.len() >= MOST_FRIENDS {
            return Err(ClubCode::TooLong
                .because(format!("you can have {MOST_FRIENDS} friends and requests at most")));
        }
        self.limits.friend_requests.spend(user.id)?;
        self.store.befriend(user.id, other.id).await?;
        self.accounts.mark_stale([user.id, other.id], Stale::Friends);
        Ok(())
    }

    /// Withdraws a request, declines one, or ends a friendship.
    pub async fn remove(&self, user: UserId, other: UserId) -> Result<(), Error> {
        if self.store.unfriend(user, other).await? {
            self.accounts.mark_stale([user, other], Stale::Friends);
        }
        Ok(())
    }
}
