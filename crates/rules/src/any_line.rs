//! A line of play whose game is known only at run time. Moves and positions cross it as text.

use crate::{
    BadPosition, BySide, Game, GameKind, Latest, Line, MoveError, Outcome, Side, Variant, View,
    each_game, gomoku, othello, xiangqi,
};

/// A [`Line`] of any of the games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum AnyLine {
    Xiangqi(Line<xiangqi::Position>),
    Gomoku(Line<gomoku::Position>),
    Othello(Line<othello::Position>),
}

impl AnyLine {
    /// A line with no moves yet, from `start` or else from the game's usual start.
    pub fn new(variant: Variant, start: Option<&str>) -> Result<AnyLine, BadPosition> {
        fn line<G: Game>(rule: G::Rule, start: Option<&str>) -> Result<Line<G>, BadPosition> {
            let start = start.map(|text| G::read(text.trim(), rule)).transpose()?;
            Ok(Line::new(rule, start.unwrap_or_default()))
        }
        Ok(match variant {
            Variant::Xiangqi { rule } => AnyLine::Xiangqi(line(rule, start)?),
            Variant::Gomoku(rule) => AnyLine::Gomoku(line(rule, start)?),
            Variant::Othello => AnyLine::Othello(line((), start)?),
        })
    }

    /// Which game it is of.
    pub fn game(&self) -> GameKind {
        fn kind<G: Game>(_: &Line<G>) -> GameKind {
            G::KIND
        }
        each_game!(self, line => kind(line))
    }

    /// The position after the last move, in its text form.
    pub fn position(&self) -> String {
        each_game!(self, line => line.position().to_string())
    }

    /// The number of moves so far, passes included.
    pub fn plies(&self) -> usize {
        each_game!(self, line => line.moves().len())
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        each_game!(self, line => line.position().turn())
    }

    /// See [`Line::outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(self, line => line.outcome())
    }

    /// See [`Line::legal_moves`].
    pub fn legal_moves(&self) -> Vec<String> {
        each_game!(self, line => line.legal_moves().iter().map(ToString::to_string).collect())
    }

    /// See [`Game::automatic_move`].
    pub fn automatic_move(&self) -> Option<String> {
        each_game!(self, line => line.position().automatic_move().map(|mv| mv.to_string()))
    }

    /// See [`Line::try_play_text`]. Returns the move in coordinates.
    pub fn try_play(&mut self, text: &str) -> Result<String, MoveError> {
        each_game!(self, line => line.try_play_text(text).map(|mv| mv.to_string()))
    }

    /// Makes a move, given in coordinates, that was judged before. Only unreadable text fails.
    pub fn play_unchecked(&mut self, coordinates: &str) -> Result<(), MoveError> {
        each_game!(self, line => line.play_unchecked(coordinates.parse()?));
        Ok(())
    }

    /// The win that the side to move may claim, because the last move was a foul.
    pub fn claimable_foul(&self) -> Option<Outcome> {
        match self {
            AnyLine::Gomoku(line) => gomoku::claimable_foul(line),
            AnyLine::Xiangqi(_) | AnyLine::Othello(_) => None,
        }
    }

    /// Each side's final score when the game ends in `outcome`, in a game that keeps one.
    pub fn score(&self, outcome: Outcome) -> Option<BySide<u8>> {
        match self {
            AnyLine::Othello(line) => Some(othello::final_score(line.position(), outcome)),
            AnyLine::Xiangqi(_) | AnyLine::Gomoku(_) => None,
        }
    }

    /// The view that a record takes, in which repetition and draw rules stop no move.
    #[doc(hidden)]
    pub fn open_ended_view(&self) -> View {
        each_game!(self, line => View::open_ended(line))
    }

    /// Internal to Qishe. The view for someone who knows the first `known_plies` moves.
    #[doc(hidden)]
    pub fn latest(&self, known_plies: usize, with_legal: bool) -> Latest {
        each_game!(self, line => Latest::new(line, known_plies, with_legal))
    }

    /// See [`Game::dimensions`].
    pub fn dimensions(&self) -> (u8, u8) {
        each_game!(self, line => line.position().dimensions())
    }

    /// See [`View::new`].
    pub fn view(&self) -> View {
        each_game!(self, line => View::new(line))
    }
}
