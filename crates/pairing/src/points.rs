//! Points, and what each result is worth.

use std::fmt::{self, Display};
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use crate::{Bye, Game, Outcome};

/// A score or a tie-break's figure, exact to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Points = Points(0);
    pub const HALF: Points = Points(50);
    pub const ONE: Points = Points(100);

    pub const fn whole(points: u32) -> Points {
        Points(points as u64 * 100)
    }

    pub fn hundredths(self) -> u64 {
        self.0
    }

    pub(crate) fn halves(self) -> u64 {
        self.0 / Points::HALF.0
    }

    pub(crate) fn times(self, factor: Points) -> Points {
        Points(self.0 * factor.0 / 100)
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::ZERO, Add::add)
    }
}

/// As `3`, `3.5` or `3.25`, unless the format gives a precision.
impl Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 100.0).fmt(f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("points are written as 4, 4.5 or 4,5")]
pub struct NotPoints;

impl FromStr for Points {
    type Err = NotPoints;

    fn from_str(text: &str) -> Result<Points, NotPoints> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{whole}{fraction:0<2}");
        let is_number = text.contains(|it: char| it.is_ascii_digit())
            && digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number || whole.len() > 6 || fraction.len() > 2 {
            return Err(NotPoints);
        }
        digits.parse().map(Points).map_err(|_| NotPoints)
    }
}

/// What one game is worth. A forfeit scores as a win for one player and nothing for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    /// For the bye that the pairing gives.
    pub bye: Points,
}

impl Scoring {
    /// 1, ½ and 0.
    pub const STANDARD: Scoring =
        Scoring { win: Points::ONE, draw: Points::HALF, loss: Points::ZERO, bye: Points::ONE };
    /// 2, 1 and 0.
    pub const XIANGQI: Scoring = Scoring {
        win: Points::whole(2),
        draw: Points::ONE,
        loss: Points::ZERO,
        bye: Points::whole(2),
    };

    /// The Swiss pairing packs differences of score into a fixed number of bits, and relies on this.
    pub(crate) fn is_valid(self) -> bool {
        let Scoring { win, draw, loss, bye } = self;
        [win, draw, loss, bye].iter().all(|points| points.0.is_multiple_of(Points::HALF.0))
            && (Points::HALF..=Points::whole(5)).contains(&win)
            && (loss..=win).contains(&draw)
            && bye <= win
    }

    pub(crate) fn of_game(self, game: Game) -> Points {
        match game.outcome {
            Outcome::Win => self.win,
            Outcome::Draw => self.draw,
            Outcome::Loss if game.is_played => self.loss,
            Outcome::Loss => Points::ZERO,
        }
    }

    pub(crate) fn of_bye(self, bye: Bye) -> Points {
        match bye {
            Bye::Allocated => self.bye,
            Bye::Full => self.win,
            Bye::Half => self.draw,
            Bye::Zero => Points::ZERO,
        }
    }
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring::STANDARD
    }
}
