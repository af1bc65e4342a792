//! Who may know of a table. One that has to do with a pupil does not exist for those who may not
//! see that pupil, so all who are sent its broadcasts can be sent the same.

use qishe_store::Directory;
use qishe_table::{Command, Table, UserId};
use serde::{Deserialize, Serialize};

use super::live::LiveTable;
use super::request::Request;
use crate::ClubCode;
use crate::accounts::Accounts;

/// Both lists are empty for most tables.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Audience {
    pub(super) pupils: Vec<UserId>,
    /// Those whose game it is. They keep it even if their opponent has since become a pupil.
    players: Vec<UserId>,
    /// Set while a tournament shows the game with a delay.
    is_players_only: bool,
}

impl Audience {
    pub(crate) fn includes(&self, viewer: Option<UserId>, accounts: &Accounts) -> bool {
        viewer.is_some_and(|viewer| self.players.contains(&viewer))
            || (!self.is_players_only
                && self.pupils.iter().all(|&pupil| accounts.directory().sees(viewer, pupil)))
    }
}

fn players(table: &Table) -> impl Iterator<Item = UserId> {
    table.persons().chain(table.director())
}

/// Whether the name of `person` can be shown at `table`, whose players are all sent it.
pub(super) fn may_name(person: UserId, table: &Table, directory: &Directory) -> bool {
    players(table).all(|player| directory.sees(Some(player), person))
}

impl LiveTable {
    pub(super) fn audience(&self) -> Audience {
        let (table, directory) = (&self.table, self.tables.accounts.directory());
        let imitated = self.players.0.iter().flat_map(|it| it.behind_style.iter().copied());
        let people = table.persons().chain([table.opener()]).chain(table.invited()).chain(imitated);
        let mut pupils: Vec<_> = people.filter(|&person| directory.is_pupil(person)).collect();
        let is_players_only = table.is_hidden_from_watchers();
        if pupils.is_empty() && !is_players_only {
            return Audience::default();
        }
        pupils.sort();
        pupils.dedup();
        Audience { pupils, players: players(table).collect(), is_players_only }
    }

    /// Refuses a request from outside the audience, before its sender can count as being here.
    pub(super) fn admit(&self, request: &Request) -> Result<(), ClubCode> {
        let sender = match *request {
            Request::Look { viewer, .. } => viewer,
            Request::Attend { visitor, .. } => visitor.user,
            Request::Command { user, .. } => Some(user),
            _ => return Ok(()),
        };
        if !self.audience().includes(sender, &self.tables.accounts) {
            return Err(ClubCode::NoSuchTable);
        }
        let wants_seat = matches!(request, Request::Command { command: Command::Sit { .. }, .. });
        if wants_seat && !self.tables.accounts.directory().meets(sender, self.table.opener()) {
            return Err(ClubCode::OutsideClass);
        }
        Ok(())
    }
}
