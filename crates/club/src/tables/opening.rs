//! Opening a table and taking a seat, within the club's limits.

use std::collections::BTreeSet;
use std::sync::Arc;

use qishe_play::{BadRequest, NewTable, Snapshot};
use qishe_rules::AnyLine;
use qishe_store::{Append, Heading, User};
use qishe_table::{Event, OfferKind, Opened, Table, TableId, UserId};
use sha2::{Digest, Sha256};

use super::numbering::Numbering;
use crate::accounts::require_not_barred;
use crate::shares::Lane;
use crate::tables::Tables;
use crate::workers::compute;
use crate::{ClubCode, Error};

const MOST_UNFINISHED: usize = 64;
const MOST_UNFINISHED_WITH_COMPUTER: usize = 32;

/// What a game is reckoned to add to the database is paid as it opens, and any more as it goes.
pub(super) const USUAL_EVENTS: u32 = 100;
pub(super) const EVENT_BYTES: usize = 200;
pub(crate) const GAME_BYTES: usize = USUAL_EVENTS as usize * EVENT_BYTES;

/// The same `seed` always names the same table, so that opening it again, after a crash that cut
/// the first try short, opens no second one. The id is as hard to guess as the seed.
pub(crate) fn derived_id(seed: &[u8]) -> TableId {
    let hash = Sha256::new().chain_update("table").chain_update(seed).finalize();
    TableId::from_random(std::array::from_fn(|index| hash[index]))
}

impl Tables {
    /// `request` is a secret that a repeat of this request would bring too.
    pub async fn open_table(
        self: &Arc<Self>,
        user: &User,
        new: &NewTable,
        request: Option<&[u8]>,
    ) -> Result<Snapshot, Error> {
        let opened = self.read_request(user, new).await?;
        let _alone = self.limits.one_at_a_time(user.id).await;
        let _lock = self.cluster.lock(|| format!("opening {}", user.id)).await?;
        let table = request.map_or_else(|| TableId::from_random(rand::random()), derived_id);
        if request.is_some() && self.has_table(table).await? {
            return self.look(table, Some(user.id)).await;
        }
        let opened = self.seat_computers(opened).await?;
        let wants_computer = opened.holders.0.iter().flatten().any(|seat| seat.is_computer());
        let mut engines = opened.holders.0.iter().flatten().filter_map(|holder| holder.engine());
        if let Some(name) =
            engines.find(|&name| self.workers.engines.find(name, new.game).is_none())
        {
            let why = format!("the club has no engine \"{name}\" for {}", new.game);
            return Err(ClubCode::BadTerms.because(why));
        }
        if opened.holders.0.contains(&None) {
            self.accounts.require_hall_open(user.id)?;
        }
        if wants_computer && (new.position.is_some() || new.earlier_moves.is_some()) {
            self.accounts.require_no_answers_due(user.id, new.game).await?;
            let start = AnyLine::new(opened.terms.variant, Some(&opened.terms.start))?;
            self.accounts.require_open_to_guest(Some(user.id), &start).await?;
        }
        self.require_room(user.id, wants_computer).await?;
        self.require_capacity(user.id, wants_computer)?;
        let invited = opened.invited;
        if let Some(invited) = invited {
            self.require_challengeable(user.id, invited, opened.terms.rated).await?;
        }
        // A number that looks free to the opener, and is not, is no reason to refuse them.
        let viewpoint = self.accounts.viewpoint(Some(user.id));
        let number =
            new.number.filter(|&it| !self.index.lock().is_hidden_place(new.game, it, &viewpoint));
        let numbering = number.map_or(Numbering::Preferably(None), Numbering::Exactly);
        self.quotas.spend_growth(self.accounts.claimant(user.id), GAME_BYTES)?;
        self.store_opening(table, opened, numbering).await?;
        if let Some(invited) = invited {
            self.accounts.inbox_changed(invited);
        }
        self.look(table, Some(user.id)).await
    }

    /// Earlier moves have to be played through.
    async fn read_request(&self, user: &User, new: &NewTable) -> Result<Opened, Error> {
        let (id, is_member, new) = (user.id, user.is_member(), new.clone());
        let is_quick = new.earlier_moves.is_none();
        let read = move || Ok(new.opened_by(id, is_member, rand::random())?);
        if is_quick {
            return read();
        }
        let _permit = self.lanes.permit(Lane::Heavy, self.accounts.claimant(id)).await?;
        compute(read).await
    }

    /// For a tournament or a class. It fails if the table has been opened already.
    pub(crate) async fn open_paired_table(
        self: &Arc<Self>,
        table: TableId,
        opened: Opened,
    ) -> Result<(), Error> {
        self.store_opening(table, opened, Numbering::Preferably(None)).await
    }

    pub(crate) async fn open_direct_table(
        self: &Arc<Self>,
        opened: Opened,
    ) -> Result<TableId, Error> {
        let table = TableId::from_random(rand::random());
        self.store_opening(table, opened, Numbering::Preferably(None)).await.map(|()| table)
    }

    async fn require_challengeable(
        &self,
        user: UserId,
        other: UserId,
        rated: bool,
    ) -> Result<(), Error> {
        if !self.accounts.approach(user, other).await?.is_member() && rated {
            return Err(BadRequest::RatedGuest.into());
        }
        if self.store.challenges_to(other).await?.iter().any(|&(_, by)| by == user) {
            return Err(ClubCode::AlreadyChallenged.into());
        }
        self.limits.challenges.spend(user)
    }

    pub(super) async fn has_table(&self, table: TableId) -> Result<bool, Error> {
        Ok(self.store.log(table).await?.is_some())
    }

    /// The club's own conditions on what a table has decided, of which the table knows nothing.
    pub(super) async fn require_allowed(
        &self,
        user: UserId,
        table: &Table,
        events: &[Event],
    ) -> Result<(), Error> {
        let is_sequel = events.iter().any(|event| matches!(event, Event::SequelAgreed { .. }));
        let leads_to_a_game = |event: &Event| {
            use OfferKind::{Rematch, Restart};
            matches!(event, Event::Started | Event::Offered { what: Rematch | Restart, .. })
        };
        // A tournament pairs people whether or not one has blocked the other.
        if is_sequel || (events.iter().any(leads_to_a_game) && table.tournament().is_none()) {
            for player in table.persons().filter(|&player| player != user) {
                let opponent = self.accounts.approach(user, player).await?;
                require_not_barred(&opponent).map_err(|_| ClubCode::NoSuchPerson)?;
            }
        }
        if let [Event::Sat { .. }] = events {
            self.require_may_sit(user, table).await?;
            self.limits.seats.spend(user)?;
        }
        if is_sequel {
            self.require_same_styles(table).await?;
            // A restart takes the place of its game, and a rematch needs one of its own.
            if table.ending().is_some() {
                self.require_capacity(user, table.has_computer())?;
                for player in table.persons().chain(table.director()) {
                    self.require_room(player, table.has_computer()).await?;
                }
            }
            self.quotas.spend_growth(self.accounts.claimant(user), GAME_BYTES)?;
        }
        Ok(())
    }

    async fn require_may_sit(&self, user: UserId, table: &Table) -> Result<(), Error> {
        self.accounts.require_hall_open(user)?;
        let person = self.accounts.person(user).await?;
        if table.terms().rated && !person.is_member() {
            return Err(BadRequest::RatedGuest.into());
        }
        // Someone who waits in the hall expects a person. A link or a challenge was sent on purpose.
        let is_for_anyone = !table.terms().private && table.invited().is_none();
        for opponent in table.persons() {
            let opponent = self.accounts.approach(user, opponent).await?;
            if person.is_bot && !opponent.is_bot && is_for_anyone {
                return Err(ClubCode::NotForBots.into());
            }
        }
        self.require_room(user, table.has_computer()).await
    }

    async fn require_room(&self, user: UserId, wants_computer: bool) -> Result<(), Error> {
        let unfinished = self.store.unfinished_tables(user).await?;
        let with_computer = unfinished.iter().filter(|table| table.has_computer).count();
        if unfinished.len() >= MOST_UNFINISHED
            || (wants_computer && with_computer >= MOST_UNFINISHED_WITH_COMPUTER)
        {
            return Err(ClubCode::TooManyTables.into());
        }
        Ok(())
    }

    pub(super) async fn store_opening(
        self: &Arc<Self>,
        table: TableId,
        opened: Opened,
        numbering: Numbering,
    ) -> Result<(), Error> {
        let game = opened.terms.variant.game();
        let reservation = match opened.terms.is_for_the_hall() {
            false => None,
            true => Some(self.reserve_number(table, game, numbering).await?),
        };
        let number = reservation.as_ref().map(|reservation| reservation.number);
        self.count_game(table, opened.by);
        let seated = opened.holders.0.iter().flatten().filter_map(|holder| holder.person());
        let concerned: BTreeSet<_> =
            seated.chain(opened.terms.tournament.is_none().then_some(opened.by)).collect();
        let events = qishe_table::open(opened);
        let heading =
            Table::replay(&events).map(|state| Heading::new(&state, number, &self.process).into());
        let append = Append { table, after_seq: 0, events, heading, finished: None };
        self.store.append(append).await.inspect_err(|_| self.index.lock().free_number(table))?;
        concerned.into_iter().for_each(|user| self.announce_seat(user));
        // Its clocks run, and its computer moves, only once it is loaded.
        self.post(table, super::Request::Wake).map(drop)
    }
}
