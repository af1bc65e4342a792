//! The engine against itself, from random openings and with a few mistakes made on purpose.

use fastrand::Rng;
use qishe_engine::{Candidate, Knowledge, Limits, Resources, Score, Searcher, WIN, is_decisive};
use qishe_rules::gomoku::{Goal, Move, Point, Position};

use super::games::{Played, SearchResult};

/// A game this long is seldom won, and teaches little more.
const MOST_MOVES: usize = 110;
/// Nor does one that is won in this many plies.
const PLAIN_WIN: Score = 7;
/// One move in so many is drawn from the likeliest few, since a search meets mostly poor play.
const ONE_STRAY_IN: u32 = 8;
const STRAY_AMONG: usize = 6;
/// One opening in so many is left as uneven as it fell.
const ONE_UNEVEN_IN: u32 = 6;

/// The table has room for this many searches.
const SEARCHES_KEPT: u64 = 16;

pub(super) struct SelfPlay {
    searcher: Searcher<Position>,
    nodes: u64,
}

impl SelfPlay {
    pub(super) fn new(knowledge: &Knowledge, nodes: u64) -> SelfPlay {
        let resources = Resources::for_nodes(nodes.saturating_mul(SEARCHES_KEPT));
        SelfPlay { searcher: Searcher::new(knowledge, resources), nodes }
    }

    pub(super) fn play(&mut self, goal: Goal, rng: &mut Rng) -> Played {
        self.searcher.new_game();
        let mut game = self.opening(goal, rng);
        while game.line.outcome().is_none() && game.line.moves().len() < MOST_MOVES {
            let one_ply = Limits { depth: 1, forcing_plies: 0, lines: 2, ..Limits::nodes(2) };
            if let [only] = &self.search(&game, one_ply)[..] {
                game.play(only.mv, None);
                continue;
            }
            let best = &self.search(&game, Limits::nodes(self.nodes))[0];
            if best.score >= WIN - PLAIN_WIN {
                game.play(best.mv, Some(SearchResult { best: best.mv, score: best.score }));
                break;
            }
            let mut mv = best.mv;
            if rng.u32(..ONE_STRAY_IN) == 0 && !is_decisive(best.score) {
                let limits = Limits { depth: 2, lines: STRAY_AMONG, ..Limits::nodes(self.nodes) };
                let mut others = self.search(&game, limits);
                others.retain(|other| !is_decisive(other.score));
                mv = rng.choice(others).map_or(mv, |other| other.mv);
            }
            game.play(mv, Some(SearchResult { best: best.mv, score: best.score }));
        }
        game
    }

    /// A few stones, and as a rule one more that levels the game.
    fn opening(&mut self, goal: Goal, rng: &mut Rng) -> Played {
        let mut game = scattered(goal, rng.u8(1..=6), rng);
        if rng.u32(..ONE_UNEVEN_IN) > 0 {
            let each = Limits { depth: 2, margin: 2 * WIN, ..Limits::nodes(self.nodes.max(1_000)) };
            let level = self.search(&game, each).into_iter().min_by_key(|it| it.score.abs());
            level.into_iter().for_each(|level| game.play(level.mv, None));
        }
        game
    }

    fn search(&mut self, game: &Played, limits: Limits<'_>) -> Vec<Candidate<Move>> {
        self.searcher.search(&game.line, &game.line.legal_moves(), limits, &mut |_| ()).candidates
    }
}

/// So many `stones` at random round some point of the board.
pub(super) fn scattered(goal: Goal, stones: u8, rng: &mut Rng) -> Played {
    let mut game = Played::new(goal);
    let (reach, margin) = (rng.u8(1..=4), rng.u8(1..=6));
    let mut line = || rng.u8(margin..game.line.position().size() - margin);
    let middle = Point { file: line(), rank: line() };
    for _ in 0..stones {
        let mut moves = game.line.legal_moves();
        moves.retain(|mv| matches!(mv, Move::Place(point) if point.distance(middle) <= reach));
        rng.choice(moves).into_iter().for_each(|mv| game.play(mv, None));
    }
    game
}
