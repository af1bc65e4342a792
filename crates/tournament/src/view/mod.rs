//! A tournament as it is shown. Add to these types, never change them: scripts read them.

mod log;
mod rounds;
mod standings;

use std::collections::HashMap;

use qishe_pairing::knockout::Slot;
use qishe_pairing::swiss::{ByeInImpasse, Impasse, Rule};
use qishe_pairing::{Crosstable, Number, Points};
use qishe_rules::GameKind;
use qishe_table::{Holder, TableId, TournamentId, UserId};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use log::Act;
pub use log::{ActKind, LogEntry};
pub use rounds::{BoardView, GameView, RoundView};
pub use standings::{AskedBye, Standing, TeamStanding, TermBasis, WorkingTerm};

use crate::{Actor, EntrantId, Identity, PlanForm, Refusal, Status, SystemKind, Tournament};

/// What the club calls each account.
pub type Names = HashMap<UserId, Named>;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = TournamentPerson)]
pub struct Named {
    /// Null for someone who is deleted or hidden, or has no account.
    pub user: Option<UserId>,
    pub name: String,
}

/// A tournament as everyone sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TournamentView {
    pub id: TournamentId,
    /// Rises with every stored event.
    pub seq: u32,
    pub name: String,
    pub game: GameKind,
    pub system: SystemKind,
    pub status: Status,
    pub plan: PlanForm,
    pub organiser: Named,
    pub arbiters: Vec<Named>,
    /// Null for an arena.
    pub planned_rounds: Option<usize>,
    /// When the next round begins by itself.
    pub next_round_at: Option<i64>,
    /// When an arena that has begun stops pairing.
    pub ends_at: Option<i64>,
    /// Whether it pairs nobody any more, on an arbiter's word or because an arena's time is up.
    pub ended: bool,
    /// Whether the next round waits for an arbiter, though it would begin by itself.
    pub halted: bool,
    /// What a win, a draw and a loss score. An arena has its own scoring.
    #[schema(min_items = 3, max_items = 3)]
    pub scoring: [f64; 3],
    /// Those that have been published. An arena has one.
    pub rounds: Vec<RoundView>,
    /// Every entrant, best first.
    pub standings: Vec<Standing>,
    pub teams: Vec<TeamStanding>,
    /// A knockout's slots in each round, and then its winner's. 0 is a slot that stays empty, and
    /// null one that is undecided.
    pub bracket: Option<Vec<Vec<Option<Number>>>>,
}

/// What is one person's alone to see.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = TournamentRole)]
pub struct Role {
    /// Your entry, unless you left before the draw.
    pub entrant: Option<EntrantId>,
    /// Where you are to play now.
    pub table: Option<TableId>,
    pub arbiter: bool,
    pub organiser: bool,
    /// For arbiters: the code with which people join.
    pub code: Option<String>,
    /// For arbiters: the next round, before it is published.
    pub draft: Option<RoundView>,
}

/// Some players who may meet only each other and a few more, so that one is always left over.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ImpasseView {
    /// Empty if the trouble is that nobody may have the bye.
    pub stranded: Vec<Number>,
    /// The only others whom any of them may meet.
    pub opponents: Vec<Number>,
    pub bye: ByeInImpasse,
    /// Each is a `relax` that is enough, the mildest first.
    pub ways_on: Vec<Vec<Rule>>,
}

impl From<Impasse> for ImpasseView {
    fn from(Impasse { stranded, opponents, bye, ways_on }: Impasse) -> ImpasseView {
        ImpasseView { stranded, opponents, bye, ways_on }
    }
}

fn figure(points: Points) -> f64 {
    points.hundredths() as f64 / 100.0
}

pub(crate) fn named(who: &Identity, names: &Names) -> Named {
    match who {
        Identity::Account(user) => names.get(user).cloned().unwrap_or_default(),
        Identity::Name(name) => Named { user: None, name: name.clone() },
        Identity::Computer { .. } => Named {
            user: None,
            name: who.holder().and_then(Holder::program_name).unwrap_or_default(),
        },
    }
}

impl Tournament {
    /// `names` has each of [`Tournament::users`].
    pub fn view(&self, names: &Names) -> Result<TournamentView, Refusal> {
        let event = self.as_event();
        let table = Crosstable::new(&event)?;
        let (standings, teams) = self.standings(&table, names);
        let official = |user| named(&Identity::Account(user), names);
        let slot = |slot| match slot {
            Slot::Player(number) => Some(number),
            Slot::Empty => Some(Number(0)),
            Slot::Undecided => None,
        };
        let columns = self.bracket(&table).and_then(Result::ok).map(|it| it.columns.into_iter());
        Ok(TournamentView {
            id: self.id,
            seq: self.seq,
            name: self.plan.name.clone(),
            game: self.plan.variant.game(),
            system: self.plan.system.into(),
            status: self.status(),
            plan: (&self.plan).into(),
            organiser: official(self.organiser),
            arbiters: self.arbiters.iter().copied().map(official).collect(),
            planned_rounds: self.planned_rounds(),
            next_round_at: self.next_round_at(),
            ends_at: self.ends_at(),
            ended: self.is_ended,
            halted: self.is_halted && self.plan.break_seconds.is_some(),
            scoring: [event.scoring.win, event.scoring.draw, event.scoring.loss].map(figure),
            rounds: (1..)
                .zip(&self.rounds)
                .map(|(number, it)| self.round_view(number, it))
                .collect(),
            standings,
            teams,
            bracket: columns.map(|all| all.map(|it| it.into_iter().map(slot).collect()).collect()),
        })
    }

    pub fn role_of(&self, actor: Actor) -> Role {
        let arbiter = self.is_arbiter(actor);
        let entry = self.entry_of(actor.user);
        let entry = entry.filter(|(id, player)| !player.is_withdrawn() || self.seeds.contains(id));
        let mut tables = self.tables.iter().filter(|(_, open)| open.directions.ending.is_none());
        let table = tables.find(|(_, open)| open.holders.0.contains(&Holder::Person(actor.user)));
        let draft = self.draft.as_ref().filter(|_| arbiter);
        Role {
            entrant: entry.map(|(id, _)| id),
            table: table.map(|(&table, _)| table),
            arbiter,
            organiser: self.is_organiser(actor),
            code: (arbiter && self.plan.by_code).then(|| self.code.clone()),
            draft: draft.map(|draft| self.round_view(self.rounds.len() + 1, draft)),
        }
    }
}
