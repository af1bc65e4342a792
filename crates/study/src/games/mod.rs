//! What study needs to know of each game beyond its rules and its engine.

mod gomoku;
mod othello;
mod xiangqi;

use qishe_engine::{Engine, Score};
use qishe_rules::xiangqi::Role;
use qishe_rules::{Line, Outcome};

use crate::best_line::ScoredLine;
use crate::{MustStop, Threat, Why, WinKind, Worth};

pub(crate) trait Studied: Engine {
    /// For a review's first search of a position: about a twentieth of a second.
    const REVIEW_NODES: u64;
    /// Where the analysis of a position ends: after about a quarter of a minute.
    const ANALYSIS_NODES: u64;
    /// Whether the board has room for a score on each.
    const ANALYSES_EVERY_MOVE: bool = false;

    /// What `score` says, from a search of this position that finished `depth`.
    fn worth(&self, score: Score, _depth: u8) -> Worth {
        Worth::of_score(score)
    }

    /// The worth to the side to move of a game that has ended here.
    fn final_worth(&self, outcome: Outcome) -> Worth {
        let wins = outcome.winner.map(|winner| winner == self.turn());
        wins.map_or(Worth::LEVEL, |wins| Worth::Forced { wins, plies: 0 })
    }

    /// Whether a search to the end of the game is short enough to need no bound.
    fn is_quickly_solved(&self) -> bool {
        false
    }

    /// A win for the side to move, from a solver that finds one sooner than the search would.
    fn forced_win(
        _line: &Line<Self>,
        _nodes: u64,
        _stop: MustStop,
    ) -> Option<ScoredLine<Self::Move>> {
        None
    }

    /// How the game was won that `end` finishes, by a sequence of its last `plies` moves.
    fn kind_of_win(_end: &Line<Self>, _plies: usize) -> WinKind {
        WinKind::Force
    }

    /// What the board shows to be wrong with `played` beside `best`, short of a forced win.
    fn faults(
        line: &Line<Self>,
        played: &ScoredLine<Self::Move>,
        best: &ScoredLine<Self::Move>,
    ) -> Vec<Why>;

    /// What the opponent was about to do, and in `played` still does with their reply.
    fn ignored_threat(
        _line: &Line<Self>,
        _played: &ScoredLine<Self::Move>,
        _best: &ScoredLine<Self::Move>,
    ) -> Option<Threat> {
        None
    }

    /// The dearest piece that `played` offers to the reply, and does not soon win back.
    fn sacrifice(&self, _played: &ScoredLine<Self::Move>) -> Option<Role> {
        None
    }

    /// The same position with the other side to move, unless that could not be.
    fn passed(&self) -> Option<Self>;
}
