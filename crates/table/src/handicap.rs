//! What the stronger player gives the weaker: pieces, moves or corners.

use qishe_rules::{GameKind, othello};
use serde::{Deserialize, Serialize};

use crate::{BadTerms, Opening, Seat, Terms};

/// Custom fixes the giver's colour, and so the seat. Red (seat 0) gives pieces, Black (seat 1)
/// gives moves, and White (seat 1) gives corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    FirstMove,
    TwoMoves,
    ThreeMoves,
    Horse,
    TwoHorses,
    Chariot,
    OneCorner,
    TwoCorners,
    ThreeCorners,
    FourCorners,
}

/// a1, h8, h1 and a8, as places in a position's text.
const CORNERS: [usize; 4] = [0, 63, 7, 56];

impl Handicap {
    pub(crate) const ALL: [Handicap; 10] = [
        Handicap::FirstMove,
        Handicap::TwoMoves,
        Handicap::ThreeMoves,
        Handicap::Horse,
        Handicap::TwoHorses,
        Handicap::Chariot,
        Handicap::OneCorner,
        Handicap::TwoCorners,
        Handicap::ThreeCorners,
        Handicap::FourCorners,
    ];

    pub fn giver(self) -> Seat {
        match self {
            Handicap::Horse | Handicap::TwoHorses | Handicap::Chariot => Seat::ZERO,
            _ => Seat::ONE,
        }
    }

    /// How many moves are made before the first reply.
    pub(crate) fn moves_in_a_row(self) -> u8 {
        match self {
            Handicap::TwoMoves => 2,
            Handicap::ThreeMoves => 3,
            _ => 1,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Handicap::FirstMove => "the first move",
            Handicap::TwoMoves => "two moves",
            Handicap::ThreeMoves => "three moves",
            Handicap::Horse => "a horse",
            Handicap::TwoHorses => "two horses",
            Handicap::Chariot => "a chariot",
            Handicap::OneCorner => "one corner",
            Handicap::TwoCorners => "two corners",
            Handicap::ThreeCorners => "three corners",
            Handicap::FourCorners => "four corners",
        }
    }

    fn start(self) -> (GameKind, String) {
        match self {
            Handicap::FirstMove | Handicap::TwoMoves | Handicap::ThreeMoves => {
                with_reds_back_rank("RNBAKABNR")
            }
            Handicap::Horse => with_reds_back_rank("R1BAKABNR"),
            Handicap::TwoHorses => with_reds_back_rank("R1BAKAB1R"),
            Handicap::Chariot => with_reds_back_rank("1NBAKABNR"),
            Handicap::OneCorner => with_black_corners(1),
            Handicap::TwoCorners => with_black_corners(2),
            Handicap::ThreeCorners => with_black_corners(3),
            Handicap::FourCorners => with_black_corners(4),
        }
    }
}

fn with_reds_back_rank(rank: &str) -> (GameKind, String) {
    (GameKind::Xiangqi, format!("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/{rank} w"))
}

/// White, who gives them, moves first.
fn with_black_corners(count: usize) -> (GameKind, String) {
    let usual = othello::Position::default().to_string();
    let disc = |(place, usual)| if CORNERS[..count].contains(&place) { 'X' } else { usual };
    let squares: String = usual.chars().take(64).enumerate().map(disc).collect();
    (GameKind::Othello, format!("{squares} O"))
}

impl Terms {
    /// These terms, which must be for the usual start, with a handicap.
    pub fn with_handicap(self, handicap: Handicap) -> Result<Terms, BadTerms> {
        let (game, start) = handicap.start();
        if game != self.variant.game() {
            return Err(BadTerms::HandicapOfAnotherGame(game));
        }
        let from = |start| Terms::new(self.variant, start, Opening::Free, self.time);
        if self.start != from(None)?.start {
            return Err(BadTerms::HandicapWithPosition);
        }
        let Terms { start, start_turn, .. } = from(Some(&start))?;
        Ok(Terms { start, start_turn, handicap: Some(handicap), ..self })
    }
}
