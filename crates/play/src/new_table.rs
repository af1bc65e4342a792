//! The request that opens a table.

use std::collections::BTreeMap;

use std::ops::RangeInclusive;

use qishe_bots::{FULL_STRENGTH, LEVELS, balanced_start};
use qishe_rules::gomoku::{self, Fouls};
use qishe_rules::{Game, GameKind, Variant, xiangqi};
use qishe_table::{
    Annotations, BadTerms, BySeat, EngineName, Handicap, Holder, Opened, Opening, SLOWEST_PACE_MS,
    Seat, TableCode, Terms, TimeControl, UserId,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BadRequest, JudgeRequest};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewTable {
    pub game: GameKind,
    /// Seat 0 has the side that moves first, unless an opening swaps them.
    #[schema(min_items = 2, max_items = 2)]
    pub seats: [SeatRequest; 2],
    /// Xiangqi: `wxf` or `capture`. Gomoku: `freestyle`, `standard`, `renju` or `caro`.
    pub rule: Option<String>,
    /// Renju: what a foul does.
    pub fouls: Option<Fouls>,
    /// Gomoku: from 9 to 20 lines, 15 by default.
    pub size: Option<u32>,
    /// The start, if it is not the usual one.
    pub position: Option<String>,
    /// The moves that have been made from there already. The game goes on after them.
    pub earlier_moves: Option<Vec<String>>,
    /// With `earlier_moves`: the tags of their record, for its opening, its handicap and its clocks.
    pub tags: Option<BTreeMap<String, String>>,
    pub opening: Option<Opening>,
    /// Xiangqi or Othello, from the usual start.
    pub handicap: Option<Handicap>,
    pub clock: Option<TimeControl>,
    /// Whether boards may point out legal and forbidden moves. True by default.
    pub aids: Option<bool>,
    /// Only between two members, from the usual start or a balanced opening.
    pub rated: Option<bool>,
    /// Keeps it out of the hall, profiles and searches. Whoever knows its id can still watch.
    pub private: Option<bool>,
    /// Whether others see which piece a player has picked up. Never in a rated game.
    pub shows_held: Option<bool>,
    /// The table in the hall to sit at, from 1 to 99999. By default, the lowest that is free.
    pub number: Option<u32>,
    /// Between two computers: the least time between two moves, up to 60000.
    pub pace_ms: Option<u32>,
    /// Against a level: whether it takes a moment over its moves while anyone watches, longer where
    /// the choice is hard. False by default.
    pub takes_time: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(
    untagged,
    expecting = r#"a seat is "me", "open", {"level": 1 to 10 or "adaptive", "style"?: ID}, {"level": "full", "seconds"?: 1 to 30}, {"engine": NAME} or {"user": ID}"#
)]
pub enum SeatRequest {
    Word(SeatWord),
    Computer {
        level: LevelRequest,
        /// Whom to imitate, by an id from `GET /styles`.
        #[serde(skip_serializing_if = "Option::is_none")]
        style: Option<String>,
        /// For each move at `full` strength: from 1 to 30, and otherwise 3.
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u8>,
    },
    /// An outside engine, by a name from `GET /engines`.
    Engine {
        engine: String,
    },
    /// A challenge: the seat is open to this person alone.
    Invited {
        user: UserId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatWord {
    Me,
    Open,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum LevelRequest {
    Fixed(u8),
    Word(LevelWord),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LevelWord {
    /// One level up after each of your wins in this game, and one down after each loss.
    Adaptive,
    /// The engine at full strength. A seat shows it as level 11.
    Full,
}

/// What it may be given for a move.
const FULL_STRENGTH_SECONDS: RangeInclusive<u8> = 1..=30;
const USUAL_SECONDS: u8 = 3;

fn bad_fields(why: impl ToString) -> BadRequest {
    BadRequest::Fields(why.to_string())
}

impl NewTable {
    /// `seed` chooses a balanced opening.
    pub fn opened_by(
        &self,
        user: UserId,
        is_member: bool,
        seed: u64,
    ) -> Result<Opened, BadRequest> {
        let (terms, mut holders) = (self.terms(seed)?, self.holders(user)?);
        // Seats are asked for by the colours that they have now, whatever swaps led to those.
        if terms.first_seat() != Seat::ZERO {
            holders.0.reverse();
        }
        let invited = self.seats.iter().find_map(|seat| match *seat {
            SeatRequest::Invited { user } => Some(user),
            _ => None,
        });
        if self.number.is_some_and(|number| !(1..=99_999).contains(&number)) {
            return Err(bad_fields("a table's number is from 1 to 99999"));
        }
        if invited.is_some() && !holders.0.contains(&Some(Holder::Person(user))) {
            return Err(bad_fields("whoever challenges takes the other seat"));
        }
        let is_adaptive = |it: &Holder| matches!(it, Holder::Computer { adaptive: true, .. });
        if holders.0.iter().flatten().any(is_adaptive)
            && !holders.0.contains(&Some(Holder::Person(user)))
        {
            return Err(bad_fields("an adaptive opponent faces whoever opens the table"));
        }
        if let Some(pace_ms) = self.pace_ms {
            if !holders.0.iter().all(|holder| holder.is_some_and(Holder::is_computer)) {
                return Err(bad_fields("only a game between two computers has a pace"));
            }
            if pace_ms > SLOWEST_PACE_MS {
                let code = TableCode::BadPace;
                return Err(BadRequest::Refused {
                    message: code.to_string(),
                    refusal: code.into(),
                });
            }
        }
        if terms.rated {
            let has_computer = holders.0.iter().flatten().any(|holder| holder.is_computer());
            if has_computer || !holders.0.contains(&None) {
                return Err(bad_fields("a rated game is between two people"));
            }
            if self.position.is_some()
                || self.earlier_moves.is_some()
                || self.handicap.is_some()
                || terms.variant == (Variant::Xiangqi { rule: xiangqi::Rule::Capture })
            {
                return Err(bad_fields("a rated game has the usual start and the full rules"));
            }
            if !is_member {
                return Err(BadRequest::RatedGuest);
            }
        }
        Ok(Opened { by: user, terms, holders, invited })
    }

    fn terms(&self, seed: u64) -> Result<Terms, BadRequest> {
        let variant = Variant::new(self.game, self.rule.as_deref(), self.fouls)?;
        let (opening, time) = (self.opening.unwrap_or_default(), self.clock.unwrap_or_default());
        let terms = Terms::new(variant, self.start(variant, seed)?.as_deref(), opening, time)?;
        let terms = self.handicap.into_iter().try_fold(terms, Terms::with_handicap)?;
        let terms = self.after_moves(terms)?;
        let rated = self.rated.unwrap_or_default();
        Ok(Terms {
            aids: self.aids.unwrap_or(true),
            rated,
            private: self.private.unwrap_or_default(),
            shows_held: self.shows_held.unwrap_or_default() && !rated,
            pace_ms: self.pace_ms,
            takes_time: self.takes_time.unwrap_or_default(),
            ..terms
        })
    }

    /// A record may go on where a table would have stopped. Then only its last position is kept.
    fn after_moves(&self, terms: Terms) -> Result<Terms, BadRequest> {
        let Some(moves) = self.earlier_moves.clone() else { return Ok(terms) };
        if terms.opening != Opening::Free || terms.handicap.is_some() {
            let why = "with earlier moves, the opening and the handicap come from the tags";
            return Err(bad_fields(why));
        }
        let (game, rule, fouls) = (self.game, self.rule.clone(), self.fouls);
        let line = JudgeRequest { game, rule, fouls, position: Some(terms.start.clone()), moves };
        let end = line.record()?.main_line().position();
        let notes = Annotations::read(|name| self.tags.as_ref()?.get(name).map(String::as_str));
        match terms.after(&line.moves, &notes) {
            Some(terms) => Ok(terms),
            None => Ok(Terms::new(terms.variant, Some(&end), Opening::Free, terms.time)?),
        }
    }

    fn start(&self, variant: Variant, seed: u64) -> Result<Option<String>, BadRequest> {
        if self.opening == Some(Opening::Balanced) {
            let is_open = self.position.is_none() && self.handicap.is_none() && self.size.is_none();
            return match variant {
                Variant::Othello if is_open => Ok(Some(balanced_start(seed).to_string())),
                Variant::Xiangqi { .. } | Variant::Gomoku(_) | Variant::Othello => {
                    Err(BadTerms::BalancedOpening.into())
                }
            };
        }
        let Some(size) = self.size else { return Ok(self.position.clone()) };
        let Variant::Gomoku(rule) = variant else {
            return Err(bad_fields("only a Gomoku board has a choice of size"));
        };
        let empty = u8::try_from(size).ok().and_then(|size| gomoku::Position::empty(size).ok());
        let empty = empty.ok_or_else(|| bad_fields("the size is from 9 to 20"))?;
        match &self.position {
            Some(text) if gomoku::Position::read(text, rule)?.size() != empty.size() => {
                Err(bad_fields("the position is on a board of another size"))
            }
            position => Ok(position.clone().or_else(|| Some(empty.to_string()))),
        }
    }

    fn holders(&self, me: UserId) -> Result<BySeat<Option<Holder>>, BadRequest> {
        Ok(BySeat([self.seats[0].holder(me)?, self.seats[1].holder(me)?]))
    }
}

impl SeatRequest {
    fn holder(&self, me: UserId) -> Result<Option<Holder>, BadRequest> {
        match *self {
            SeatRequest::Word(SeatWord::Me) => Ok(Some(Holder::Person(me))),
            SeatRequest::Word(SeatWord::Open) | SeatRequest::Invited { .. } => Ok(None),
            SeatRequest::Engine { ref engine } => match EngineName::try_from(engine.clone()) {
                Ok(name) => Ok(Some(Holder::Engine { name })),
                Err(why) => Err(bad_fields(why)),
            },
            SeatRequest::Computer { level, ref style, seconds } => {
                let style = style
                    .as_ref()
                    .map(|id| id.parse().map_err(|_| BadRequest::NoSuchStyle(id.clone())));
                let (level, adaptive) = match level {
                    LevelRequest::Fixed(level) if LEVELS.contains(&level) => (level, false),
                    LevelRequest::Fixed(_) => {
                        return Err(bad_fields("a level is from 1 to 10"));
                    }
                    LevelRequest::Word(LevelWord::Adaptive) => (*LEVELS.start(), true),
                    LevelRequest::Word(LevelWord::Full) => (FULL_STRENGTH, false),
                };
                let seconds = seconds.or((level == FULL_STRENGTH).then_some(USUAL_SECONDS));
                if seconds.is_some_and(|it| {
                    level != FULL_STRENGTH || !FULL_STRENGTH_SECONDS.contains(&it)
                }) {
                    return Err(bad_fields("only full strength has seconds, from 1 to 30"));
                }
                if level == FULL_STRENGTH && style.is_some() {
                    return Err(bad_fields("at full strength the computer imitates nobody"));
                }
                Ok(Some(Holder::Computer { level, style: style.transpose()?, adaptive, seconds }))
            }
        }
    }
}
