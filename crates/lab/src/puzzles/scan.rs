//! Finds the positions of a game that are worth composing: those in which one move is far better than
//! the rest, and the short wins that a slip would have allowed.

use fastrand::Rng;
use qishe_bots::{Answer, Job, Task, think};
use qishe_engine::{Knowledge, Limits, Resources, Score, Searcher};
use qishe_puzzles::Puzzle;
use qishe_rules::{Line, Variant};

use super::games::Mined;
use super::selection::Quota;

/// The best move scores this much, and the next this much less.
pub(super) const LEAD: Score = 300;
/// Beyond this, a score is a result.
pub(super) const DECIDED: Score = 3_500;
/// A puzzle's line is not mined again.
const PLIES_BETWEEN_PUZZLES: usize = 6;
/// Once a side has been winning anyway for so many plies, the rest of the game has no puzzle.
const MOST_LOPSIDED_PLIES: usize = 8;
/// A beginner needs a few puzzles whose key is forced.
const FORCED_MOVES_FOR_ONE: u32 = 200;
/// Two answers of one game that end with the same so many plies are one combination.
const PLIES_OF_A_COMBINATION: usize = 3;
/// Its moves are what a learner might play.
const SLIPPING_LEVEL: u8 = 2;

pub(super) struct Scan<'a, G: Mined> {
    variant: Variant,
    knowledge: Knowledge,
    searcher: Searcher<G>,
    quota: &'a mut Quota,
    rng: &'a mut Rng,
}

/// What a short search makes of a position.
enum Glance {
    /// With the score of the one good move.
    Sharp(Score),
    Level,
    Lopsided,
}

impl<'a, G: Mined> Scan<'a, G> {
    pub(super) fn puzzles_in(
        variant: Variant,
        game: &Line<G>,
        quota: &'a mut Quota,
        rng: &'a mut Rng,
    ) -> Vec<Puzzle> {
        let knowledge = Knowledge::default();
        let searcher = Searcher::new(&knowledge, Resources::for_nodes(20 * G::GLANCE_NODES));
        let mut scan = Scan { variant, knowledge, searcher, quota, rng };
        let (mut line, mut puzzles) = (Line::new(game.rule(), game.start().clone()), Vec::new());
        let (mut next_ply, mut lopsided) = (G::FIRST_PLY, 0);
        for (ply, &mv) in game.moves().iter().enumerate() {
            if ply >= next_ply && lopsided < MOST_LOPSIDED_PLIES {
                let glance = scan.glance(&line);
                lopsided = if matches!(glance, Glance::Lopsided) { lopsided + 1 } else { 0 };
                let is_level = matches!(glance, Glance::Level);
                let found =
                    scan.puzzle_at(&line, glance).or_else(|| scan.after_a_slip(&line, is_level));
                next_ply = ply + if found.is_some() { PLIES_BETWEEN_PUZZLES } else { 1 };
                let is_new = |new: &Puzzle| puzzles.iter().all(|it| !ends_alike(it, new));
                puzzles.extend(found.filter(is_new));
            }
            line.play_unchecked(mv);
        }
        puzzles
    }

    fn glance(&mut self, line: &Line<G>) -> Glance {
        let limits = Limits { lines: G::KEYS + 1, ..Limits::nodes(G::GLANCE_NODES) };
        let moves = line.legal_moves();
        let found = self.searcher.search(line, &moves, limits, &mut |_| ()).candidates;
        let Some(best) = found.first().filter(|_| moves.len() > 1) else { return Glance::Level };
        let next = found[1..].last().map_or(-DECIDED, |it| it.score);
        let is_sharp = match best.score {
            LEAD.. => next < LEAD && next <= best.score - LEAD,
            score => score > -LEAD && next <= -DECIDED,
        };
        match is_sharp {
            true => Glance::Sharp(best.score),
            false if best.score.abs() >= G::LOPSIDED => Glance::Lopsided,
            false => Glance::Level,
        }
    }

    fn puzzle_at(&mut self, line: &Line<G>, glance: Glance) -> Option<Puzzle> {
        if G::is_forced(line) && self.rng.u32(..FORCED_MOVES_FOR_ONE) > 0 {
            return None;
        }
        self.short_win(line).or_else(|| {
            let Glance::Sharp(score) = glance else { return None };
            self.quota.compose(self.variant, &G::any(line.clone()), G::likely_goal(score))
        })
    }

    /// A win by forcing moves need not be the only one: the game may have a way to make it so.
    fn short_win(&mut self, line: &Line<G>) -> Option<Puzzle> {
        let (goal, moves) = G::short_win(line, &self.knowledge)?;
        let mut end = line.clone();
        moves.iter().for_each(|&mv| end.play_unchecked(mv));
        let name = G::finish(&end, moves.len()).first().copied();
        self.quota.has_room(goal, name, moves.len()).then_some(())?;
        let last = line.moves().last().map(ToString::to_string);
        let found = G::sharpened(line, &moves, &self.knowledge).into_iter().find_map(|position| {
            self.quota.compose(self.variant, &G::any(Line::new(line.rule(), position)), Some(goal))
        });
        found.map(|puzzle| Puzzle { last, ..puzzle })
    }

    /// The first slip is a learner's, and may allow anything. The others are random.
    fn after_a_slip(&mut self, line: &Line<G>, is_level: bool) -> Option<Puzzle> {
        let moves = line.legal_moves();
        let after = |mv| {
            let mut next = line.clone();
            next.try_play(mv).ok().filter(|()| next.outcome().is_none()).map(|()| next)
        };
        let likely = is_level.then(|| after(self.learners_move(line)?)).flatten();
        let found = likely.and_then(|next| {
            let glance = self.glance(&next);
            self.puzzle_at(&next, glance)
        });
        found.or_else(|| {
            (1..G::SLIPS).find_map(|_| {
                let next = after(*self.rng.choice(&moves)?)?;
                self.short_win(&next)
            })
        })
    }

    fn learners_move(&mut self, line: &Line<G>) -> Option<G::Move> {
        let job = Job {
            variant: self.variant,
            start: line.position().to_string(),
            moves: Vec::new(),
            level: SLIPPING_LEVEL,
            style: None,
            seed: self.rng.u64(..),
            task: Task::Move {
                among: line.legal_moves().iter().map(ToString::to_string).collect(),
            },
        };
        let Ok(Answer::Move(mv)) = think(&self.knowledge, &job, &|| false) else { return None };
        mv.parse().ok()
    }
}

fn ends_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let mut ends = one.line.iter().rev().zip(other.line.iter().rev()).take(PLIES_OF_A_COMBINATION);
    ends.all(|(one, other)| one == other)
}
