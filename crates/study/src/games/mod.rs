//! What study needs to know of each game beyond its rules and its engine.

mod gomoku;
mod othello;
mod xiangqi;

use qishe_engine::{Engine, Knowledge, Score};
use qishe_rules::xiangqi::Role;
use qishe_rules::{AnyLine, Line, Outcome};
use qishe_themes::Themed;

use crate::best_line::ScoredLine;
use crate::{Analyst, Threat, Why, WinKind, Worth};

pub(crate) trait Studied: Engine + Themed {
    /// For a review's first search of a position: about a twentieth of a second.
    const REVIEW_NODES: u64;
    /// Where the analysis of a position ends: after about a quarter of a minute.
    const ANALYSIS_NODES: u64;
    /// Whether the board has room for a score on each.
    const ANALYSES_EVERY_MOVE: bool = false;

    fn any(line: Line<Self>) -> AnyLine;

    /// How far the game has come, from 0 to 1.
    fn stage(&self) -> f32;

    /// What `score` says, from a search that `is_exact` or not.
    fn worth(score: Score, is_exact: bool) -> Worth {
        Worth::of_score(score, is_exact)
    }

    /// The worth to the side to move of a game that has ended here.
    fn final_worth(&self, outcome: Outcome) -> Worth {
        let wins = outcome.winner.map(|winner| winner == self.turn());
        wins.map_or(Worth::DRAWN, |wins| Worth::Forced { wins, plies: 0 })
    }

    /// Whether a game that starts here is likely to be a problem, and not one to play.
    fn is_set_up(&self) -> bool {
        false
    }

    /// Whether a result here often lies deeper than a review's search sees.
    fn is_ending(&self) -> bool {
        false
    }

    /// The end of `line` with the draw by quiet plies near, if it is an ending that may be a fortress,
    /// and the share of a lead that the engine still counts there.
    fn hurried(_line: &Line<Self>, _knowledge: &Knowledge) -> Option<(Line<Self>, f32)> {
        None
    }

    /// Whether a search at the end of `line` gives the result of perfect play.
    fn is_exact(line: &Line<Self>, _knowledge: &Knowledge) -> bool {
        line.position().is_quickly_solved()
    }

    /// Whether a search to the end of the game is short enough to need no bound.
    fn is_quickly_solved(&self) -> bool {
        false
    }

    /// A win for the side to move, from a solver that finds one sooner than the search would.
    fn forced_win(
        _line: &Line<Self>,
        _nodes: u64,
        _analyst: Analyst,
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

    /// Whether the side to move loses its last piece in `scored`.
    fn is_wiped_out(&self, _scored: &ScoredLine<Self::Move>) -> bool {
        false
    }

    /// The dearest piece that `played` offers to the reply, and does not soon win back.
    fn sacrifice(&self, _played: &ScoredLine<Self::Move>) -> Option<Role> {
        None
    }

    /// The same position with the other side to move, unless that could not be.
    fn passed(&self) -> Option<Self>;
}
