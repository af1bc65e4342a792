//! The two ways to ask for a game, besides a `match` that names them all: [`ByGame`] holds a value
//! for each, and [`each_game!`](crate::each_game) runs the same code on any one's line.

use std::ops::{Index, IndexMut};

use crate::GameKind;

/// Internal to Qishe. A value for each game.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByGame<T> {
    pub xiangqi: T,
    pub gomoku: T,
    pub othello: T,
}

const _: () = assert!(size_of::<ByGame<u8>>() == GameKind::ALL.len(), "ALL must list every game");

impl<T> ByGame<T> {
    pub fn from_fn(mut value: impl FnMut(GameKind) -> T) -> ByGame<T> {
        ByGame {
            xiangqi: value(GameKind::Xiangqi),
            gomoku: value(GameKind::Gomoku),
            othello: value(GameKind::Othello),
        }
    }

    pub fn map<U>(self, mut f: impl FnMut(T) -> U) -> ByGame<U> {
        ByGame { xiangqi: f(self.xiangqi), gomoku: f(self.gomoku), othello: f(self.othello) }
    }

    /// In the order of [`GameKind::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = (GameKind, &T)> {
        GameKind::ALL.into_iter().map(|game| (game, &self[game]))
    }
}

impl<T> Index<GameKind> for ByGame<T> {
    type Output = T;

    #[inline]
    fn index(&self, game: GameKind) -> &T {
        match game {
            GameKind::Xiangqi => &self.xiangqi,
            GameKind::Gomoku => &self.gomoku,
            GameKind::Othello => &self.othello,
        }
    }
}

impl<T> IndexMut<GameKind> for ByGame<T> {
    #[inline]
    fn index_mut(&mut self, game: GameKind) -> &mut T {
        match game {
            GameKind::Xiangqi => &mut self.xiangqi,
            GameKind::Gomoku => &mut self.gomoku,
            GameKind::Othello => &mut self.othello,
        }
    }
}

/// Internal to Qishe. Evaluates `$body` with the [`Line`](crate::Line) inside an
/// [`AnyLine`](crate::AnyLine), whichever game it is of: `each_game!(any, line => line.outcome())`.
#[doc(hidden)]
#[macro_export]
macro_rules! each_game {
    ($any:expr, $line:ident => $body:expr) => {
        match $any {
            $crate::AnyLine::Xiangqi($line) => $body,
            $crate::AnyLine::Gomoku($line) => $body,
            $crate::AnyLine::Othello($line) => $body,
        }
    };
}
