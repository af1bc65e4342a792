//! What is agreed before a game begins.

use qishe_rules::{AnyLine, BadPosition, BadVariant, GameKind, Side, Variant};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{ClassId, Handicap, Opening, Prelude, TimeControl, TournamentGame, UserId};

pub const SLOWEST_PACE_MS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub variant: Variant,
    /// The first position, in the game's text form.
    pub start: String,
    /// The side to move in `start`.
    pub start_turn: Side,
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
    pub time: TimeControl,
    /// Whether boards may point out legal and forbidden moves.
    pub aids: bool,
    pub rated: bool,
    /// Whether it stays out of the hall, profiles and searches.
    pub private: bool,
    /// Whether others see which piece a player has picked up.
    pub shows_held: bool,
    /// The least time between two computers' moves, if their director has set it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace_ms: Option<u32>,
    /// Whether a computer that faces a person takes a moment over its moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_time: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prelude: Option<Box<Prelude>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<TournamentGame>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassGame>,
}

/// A game at which a teacher has seated pupils. Nobody wins it by the other's absence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct ClassGame {
    pub id: ClassId,
    /// The teacher, if they are playing many boards at once.
    pub simul: Option<UserId>,
}

/// Why no game can be played on the terms asked for.
#[derive(Debug, Error)]
pub enum BadTerms {
    #[error(transparent)]
    Variant(#[from] BadVariant),
    #[error(transparent)]
    Position(#[from] BadPosition),
    #[error("the game is already over in that position")]
    AlreadyOver,
    #[error("that opening needs an empty Gomoku board with Black to move")]
    Opening,
    #[error("a balanced opening is for Othello, and sets its own position")]
    BalancedOpening,
    #[error("that handicap is given in {0}")]
    HandicapOfAnotherGame(GameKind),
    #[error("a handicap sets its own position")]
    HandicapWithPosition,
    #[error("a clock setting is at most 86400 seconds")]
    Clock,
}

impl Terms {
    /// A tournament or a class lists its own games.
    pub fn is_for_the_hall(&self) -> bool {
        !self.private && self.tournament.is_none() && self.class.is_none()
    }

    /// Whether play begins where the game usually does, with no handicap and no moves made for it.
    pub fn has_usual_start(&self) -> bool {
        let usual = AnyLine::new(self.variant, None);
        self.prelude.is_none()
            && self.handicap.is_none()
            && usual.is_ok_and(|usual| usual.position() == self.start)
    }

    /// Casual, public terms with aids on, from `start` or else from the game's usual start.
    pub fn new(
        variant: Variant,
        start: Option<&str>,
        opening: Opening,
        time: TimeControl,
    ) -> Result<Terms, BadTerms> {
        let line = AnyLine::new(variant, start)?;
        if line.outcome().is_some() {
            return Err(BadTerms::AlreadyOver);
        }
        opening.check_start(&line)?;
        if !time.is_in_range() {
            return Err(BadTerms::Clock);
        }
        let (start, start_turn) = (line.position(), line.turn());
        Ok(Terms {
            variant,
            start,
            start_turn,
            opening,
            handicap: None,
            time,
            aids: true,
            rated: false,
            private: false,
            shows_held: false,
            pace_ms: None,
            takes_time: false,
            prelude: None,
            tournament: None,
            class: None,
        })
    }
}
