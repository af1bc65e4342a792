//! The club's own conditions on a tournament, of which the tournament knows nothing: who may see
//! it, enter it and be entered in it.
//!
//! A pupil takes part only in their class's tournaments, which nobody else sees but its teachers
//! and the admins.

use qishe_store::{Directory, User};
use qishe_table::{ClassId, Pool, Status, UserId};
use qishe_tournament::{Actor, Command, NewEntrant, PlanForm, Tournament, TournamentCode};

use super::{GAMES_OF_A_COMPUTER, Tournaments};
use crate::accounts::wire::Scope;
use crate::accounts::{Caller, names};
use crate::tables::GAME_BYTES;
use crate::{ClubCode, Error};

const MOST_UNFINISHED: i64 = 20;

/// Whether everyone who sees a tournament for `class`, or for none, may see `user`.
pub(super) fn is_shown(user: UserId, class: Option<ClassId>, directory: &Directory) -> bool {
    !directory.is_pupil(user) || class.is_some_and(|it| directory.classes_of(user).contains(&it))
}

fn belongs(user: UserId, class: Option<ClassId>, directory: &Directory) -> bool {
    is_shown(user, class, directory)
        && class.is_none_or(|class| directory.is_pupil(user) || directory.runs(user, class))
}

/// Why `user` cannot play in it, if that is so.
pub(super) fn require_fit(
    user: &User,
    it: &Tournament,
    directory: &Directory,
) -> Result<(), ClubCode> {
    if user.is_deleted || user.is_banned() {
        Err(ClubCode::NoSuchPerson)
    } else if !belongs(user.id, it.plan().class, directory) {
        Err(ClubCode::OutsideClass)
    } else if it.plan().rated && !user.is_member() {
        Err(ClubCode::MembersOnly)
    } else {
        Ok(())
    }
}

impl Tournaments {
    /// In a tournament for `class`, its teachers have an admin's say.
    pub(super) fn actor(&self, caller: &Caller, class: Option<ClassId>) -> Result<Actor, Error> {
        let user = caller.known()?;
        let may_officiate = caller.scopes().is_none_or(|it| it.contains(&Scope::Organise));
        let is_admin = user.is_admin || self.is_teacher_in(user, class);
        Ok(Actor { user: user.id, is_admin, may_officiate, rating: None })
    }

    pub(super) fn is_teacher_in(&self, user: &User, class: Option<ClassId>) -> bool {
        class.is_some_and(|class| self.accounts.directory().runs(user.id, class))
    }

    pub(super) fn may_see(&self, viewer: &Caller, it: &Tournament) -> bool {
        let class = it.plan().class;
        class.is_none()
            || viewer.id().is_some_and(|user| belongs(user, class, &self.accounts.directory()))
    }

    pub(super) async fn require_may_organise(
        &self,
        user: &User,
        class: Option<ClassId>,
    ) -> Result<(), Error> {
        let are_members_allowed =
            self.settings.current().members_organise || self.is_teacher_in(user, class);
        if user.is_admin {
            Ok(())
        } else if !user.is_member() {
            Err(ClubCode::MembersOnly.into())
        } else if !are_members_allowed {
            Err(TournamentCode::OrganisersLimited.into())
        } else if user.is_muted() {
            Err(ClubCode::Muted.into())
        } else if self.store.unfinished_tournaments_of(user.id).await? >= MOST_UNFINISHED {
            Err(TournamentCode::TooManyTournaments.into())
        } else {
            Ok(())
        }
    }

    /// A pupil's tournament is for their class, whatever they asked.
    pub(super) async fn settle_class(&self, user: &User, plan: &mut PlanForm) -> Result<(), Error> {
        let directory = self.accounts.directory();
        if directory.is_pupil(user.id) && plan.class.is_none() {
            let own = self
                .store
                .classes_of(user.id)
                .await?
                .into_iter()
                .filter(|it| directory.attends(user.id, it.id));
            (plan.class, plan.access) = (own.min_by_key(|it| it.is_archived).map(|it| it.id), None);
        }
        let Some(class) = plan.class else { return Ok(()) };
        match self.store.class(class).await?.filter(|_| belongs(user.id, plan.class, &directory)) {
            None => Err(ClubCode::NoSuchClass.into()),
            Some(class) if class.is_archived => Err(ClubCode::ClassArchived.into()),
            Some(_) => Ok(()),
        }
    }

    /// Fills in what the command leaves to the club, or refuses it.
    pub(super) async fn admit_command(
        &self,
        caller: &Caller,
        it: &Tournament,
        command: &mut Command,
    ) -> Result<Actor, Error> {
        let (user, mut actor) = (caller.known()?, self.actor(caller, it.plan().class)?);
        let has_text = matches!(
            command,
            Command::Join { team: Some(_), .. }
                | Command::Enter { .. }
                | Command::Edit { .. }
                | Command::Amend { .. }
        );
        if has_text && user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        if !it.is_arbiter(actor) {
            self.limits.seats.spend(user.id)?;
        }
        match command {
            Command::Join { .. } => {
                require_fit(user, it, &self.accounts.directory())?;
                if !it.is_arbiter(actor) && it.role_of(actor).entrant.is_none() {
                    self.require_not_blocked(user.id, it.organiser()).await?;
                }
                actor.rating = self.rating_of(user.id, it).await?;
            }
            _ if !it.is_arbiter(actor) => {}
            Command::Enter { entrants, match_accounts } => {
                let (roster, matches) =
                    (std::mem::take(entrants), match_accounts.unwrap_or_default());
                *entrants = self.admit_roster(user, it, roster, matches).await?;
            }
            Command::Arbiters { users } => {
                for &other in users.iter().filter(|&&id| it.officials().all(|it| it != id)) {
                    self.limits.seats.spend(user.id)?;
                    let arbiter = self.accounts.approach(user.id, other).await?;
                    if !arbiter.is_member() && !arbiter.is_admin {
                        return Err(ClubCode::MembersOnly.into());
                    }
                    require_fit(&arbiter, it, &self.accounts.directory())?;
                }
            }
            &mut Command::TakeBack { round } => self.require_no_moves(it, round).await?,
            _ => {}
        }
        Ok(actor)
    }

    /// An organiser who has been deleted or hidden keeps nobody out.
    async fn require_not_blocked(&self, user: UserId, organiser: UserId) -> Result<(), Error> {
        match self.store.user_met_by(user, organiser).await? {
            Some((_, true)) => Err(ClubCode::Blocked.into()),
            _ => Ok(()),
        }
    }

    async fn rating_of(&self, user: UserId, it: &Tournament) -> Result<Option<u16>, Error> {
        let rating = self.store.rating(user, Pool::of(it.plan().variant)).await?;
        Ok(rating.map(|it| it.rating.round().clamp(1.0, 9999.0) as u16))
    }

    /// The account that `user` would mean by a name in a roster.
    async fn member_named(
        &self,
        user: &User,
        name: &str,
        it: &Tournament,
    ) -> Result<Option<UserId>, Error> {
        let found = self.store.user_named(&names::search_key(&names::as_given(name).shown)).await?;
        let directory = self.accounts.directory();
        let is_meant = |found: &User| {
            found.is_member()
                && directory.sees(Some(user.id), found.id)
                && require_fit(found, it, &directory).is_ok()
        };
        Ok(found.filter(is_meant).map(|found| found.id))
    }

    pub(super) async fn admit_roster(
        &self,
        user: &User,
        it: &Tournament,
        mut roster: Vec<NewEntrant>,
        match_accounts: bool,
    ) -> Result<Vec<NewEntrant>, Error> {
        it.require_room(roster.len(), roster.iter().filter(|it| it.level.is_some()).count())?;
        for (line, entrant) in (1..).zip(&mut roster) {
            if let (Some(name), None, true) = (&entrant.name, entrant.user, match_accounts)
                && let Some(member) = self.member_named(user, name, it).await?
            {
                (entrant.name, entrant.user) = (None, Some(member));
            }
            if let Some(id) = entrant.user {
                let in_line =
                    |why: Error| Error { message: format!("entrant {line}: {why}"), ..why };
                self.admit_account(user, id, it).await.map_err(in_line)?;
                entrant.rating = entrant.rating.or(self.rating_of(id, it).await?);
            }
        }
        let computers = roster.iter().filter(|it| it.level.is_some()).count();
        self.pay_for(user, computers * GAMES_OF_A_COMPUTER * GAME_BYTES).map(|()| roster)
    }

    /// Whoever is entered will be called to games, so entering others is rationed as seats are.
    async fn admit_account(&self, user: &User, id: UserId, it: &Tournament) -> Result<(), Error> {
        let person = match user.is_admin
            || id == user.id
            || self.accounts.directory().teaches(user.id, id)
        {
            true => self.accounts.person(id).await?,
            false => {
                self.limits.seats.spend(user.id)?;
                self.accounts.approach(user.id, id).await?
            }
        };
        Ok(require_fit(&person, it, &self.accounts.directory())?)
    }

    /// The tournament knows of a game only once it has ended.
    async fn require_no_moves(&self, it: &Tournament, round: usize) -> Result<(), Error> {
        for (table, _) in it.open_tables().filter(|(_, directions)| directions.ending.is_none()) {
            let Ok(view) = self.tables.peek(table).await else { continue };
            let is_of_round = view.state.tournament.is_some_and(|game| game.round == round);
            let has_begun = view.state.status != Status::Waiting
                && view.state.seats.iter().all(|it| it.has_moved);
            if is_of_round && has_begun {
                return Err(TournamentCode::RoundPlayed.into());
            }
        }
        Ok(())
    }
}
