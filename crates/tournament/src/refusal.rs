//! Why a tournament turned a command down.

use std::fmt::Display;

use qishe_pairing::{Invalid, swiss};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentCode {
    #[error("there is no such tournament")]
    NoSuchTournament,
    #[error("the tournament has no such entrant")]
    NoSuchEntrant,
    #[error("the tournament has no such round, board or game")]
    NoSuchBoard,
    #[error("that is for the tournament's arbiters")]
    NotAnArbiter,
    #[error("that is for the tournament's organiser")]
    NotTheOrganiser,
    #[error("in this club only an admin creates tournaments")]
    OrganisersLimited,
    #[error("you have too many unfinished tournaments; end or delete one first")]
    TooManyTournaments,
    #[error("no tournament can be run on that plan")]
    BadPlan,
    #[error("a game that is played online needs a clock")]
    NeedsClock,
    #[error("that part of the plan can no longer be changed")]
    PlanFixed,
    #[error("a name is blank or too long")]
    BadLabel,
    #[error("an entrant has one of name, user and level, and a rating from 0 to 9999")]
    BadEntrant,
    #[error("someone is entered twice")]
    EnteredTwice,
    #[error("the tournament can take no more entrants")]
    FieldFull,
    #[error("the draw is made, and has no place for another entrant")]
    EntriesClosed,
    #[error("the code is wrong")]
    WrongCode,
    #[error("an arbiter has withdrawn you, and only an arbiter can undo that")]
    Barred,
    #[error("a bye is asked for in a Swiss round that is still to be published")]
    BadBye,
    #[error("at least two entrants are needed")]
    TooFewEntrants,
    #[error("the round still has games without a result")]
    RoundUnfinished,
    #[error("that is not the round in hand")]
    WrongRound,
    #[error("no pairing keeps the rules")]
    NoPairing,
    #[error("those boards do not make a round")]
    BadPairing,
    #[error("the draft leaves someone out, or entries or results have changed since it was made")]
    DraftOutdated,
    #[error("games of the round have been played")]
    RoundPlayed,
    #[error("a later round rests on that result; take that round back first")]
    LaterRound,
    #[error("the board has other players by now, or another result")]
    BoardChanged,
    #[error("the discs do not fit the result")]
    BadDiscs,
    #[error("that board cannot be played online")]
    NotOnline,
    #[error("time is added from 1 to 3600 seconds at once")]
    BadTime,
    #[error("those are not the moves of one game of this tournament's kind")]
    BadMoves,
    #[error("the tournament is over")]
    TournamentOver,
    #[error("a tournament that has begun is deleted by an admin, once no game is running")]
    CannotDelete,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: TournamentCode,
    pub message: String,
}

impl TournamentCode {
    /// This refusal with a message that names its particular cause.
    pub fn because(self, cause: impl Display) -> Refusal {
        Refusal { code: self, message: cause.to_string() }
    }

    pub(crate) fn unless(self, holds: bool) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.into()) }
    }
}

impl From<TournamentCode> for Refusal {
    fn from(code: TournamentCode) -> Refusal {
        code.because(code)
    }
}

impl From<Invalid> for Refusal {
    fn from(why: Invalid) -> Refusal {
        TournamentCode::BadPairing.because(why)
    }
}

impl From<swiss::Refusal> for Refusal {
    fn from(why: swiss::Refusal) -> Refusal {
        match &why {
            swiss::Refusal::Invalid(_) => TournamentCode::BadPairing.because(why),
            swiss::Refusal::Unfinished { .. } => TournamentCode::RoundUnfinished.because(why),
            swiss::Refusal::Over(_) => TournamentCode::TournamentOver.because(why),
            swiss::Refusal::Nobody => TournamentCode::TooFewEntrants.because(why),
            swiss::Refusal::Impasse(impasse) => {
                let rules = impasse.ways_on.first().into_iter().flatten();
                let (breaches, names): (Vec<_>, Vec<_>) =
                    rules.map(|rule| (rule.breach(), rule.name().replace('-', "_"))).unzip();
                let allowed = breaches.join(" and ");
                TournamentCode::NoPairing.because(format!(
                    "{why}. To go on, allow {allowed} with \"relax\": {names:?}, or end the tournament"
                ))
            }
        }
    }
}
