//! Which puzzles are worth a person's time.

use std::collections::{BTreeMap, HashMap, HashSet};

use qishe_engine::Knowledge;
use qishe_puzzles::{Composer, Entry, Goal, Puzzle, Solver, Standing};
use qishe_rules::{AnyLine, ByGame, Canonical, Game, Variant, each_game};
use qishe_themes::Theme;

const MOST_PLIES: usize = 17;
/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: usize = 3;
/// More stones are hard to take in on a phone.
const MOST_PIECES: usize = 64;

/// Whether its key stands alone, and is neither a guess nor a plain recapture.
fn is_fair(puzzle: &Puzzle) -> bool {
    let Ok(start) = puzzle.start() else { return false };
    // A second defence is as instructive as the first, and threats can often come in either order.
    let others: Vec<_> = puzzle.others.iter().filter(|it| it.ply == 0).collect();
    let most_keys = match puzzle.goal {
        Goal::Fours | Goal::Threats => 3,
        Goal::Defend => 2,
        _ => 1,
    };
    // The last few squares of Othello leave no more.
    let fewest_moves =
        if puzzle.goal == Goal::Win && puzzle.line.len() <= 4 { 2 } else { FEWEST_MOVES };
    let has_few_keys = !puzzle.unsettled.contains(&0)
        && others.len() < most_keys
        && others.iter().all(|it| it.standing == Standing::Meets || puzzle.goal == Goal::Fours);
    let is_dull_gain =
        is_recapture(puzzle) || !puzzle.unsettled.is_empty() || start.view().marks.check.is_some();
    has_few_keys
        && puzzle.line.len() <= MOST_PLIES
        && start.legal_moves().len() >= fewest_moves
        && each_game!(&start, it => it.position().cells().iter().count()) <= MOST_PIECES
        && !(puzzle.goal == Goal::Gain && is_dull_gain)
}

/// Whether its key takes the Xiangqi piece that has just moved.
fn is_recapture(puzzle: &Puzzle) -> bool {
    let reached = puzzle.last.as_ref().and_then(|mv| mv.get(2..4));
    reached.is_some() && reached == puzzle.line.first().and_then(|mv| mv.get(2..4))
}

/// Whether it is a defence that only takes the attacker, or a toss between Othello's last two squares.
fn is_dull(puzzle: &Puzzle) -> bool {
    match puzzle.goal {
        Goal::Defend => is_recapture(puzzle),
        Goal::Win | Goal::Draw => puzzle.position.matches('-').count() <= 2,
        _ => false,
    }
}

/// Keeps one batch from filling with the kinds that games are full of.
#[derive(Default)]
pub(super) struct Quota(HashMap<(Goal, Option<Theme>, usize), usize>);

impl Quota {
    /// Answers longer than this count as one kind.
    const LONG: usize = 9;

    /// For puzzles with this goal, first theme and count of plies.
    pub(super) fn has_room(&self, goal: Goal, name: Option<Theme>, plies: usize) -> bool {
        let most = match (goal, name, plies) {
            (Goal::Mate, _, 1) => 1,
            (Goal::Mate, ..) => 2,
            (Goal::Gain, _, 1) => 5,
            (Goal::Defend, ..) => 10,
            (Goal::Fours, _, 1 | 3) => 2,
            (Goal::Threats, ..) => 5,
            (Goal::Win | Goal::Draw, ..) => 3,
            _ => 12,
        };
        self.0.get(&(goal, name, plies.min(Quota::LONG))).is_none_or(|&count| count < most)
    }

    /// Most positions fail the composer's first, short look.
    pub(super) fn compose(
        &mut self,
        variant: Variant,
        line: &AnyLine,
        only: Option<Goal>,
    ) -> Option<Puzzle> {
        let knowledge = Knowledge::default();
        let solver = Solver::new(&knowledge, &|| false);
        let name = |it: &Puzzle| it.themes.first().copied().filter(|_| it.themes.len() > 1);
        let is_wanted =
            |it: &Puzzle| is_fair(it) && self.has_room(it.goal, name(it), it.line.len());
        let quick = Composer { solver, solving: 3, first_move: 1, later_moves: 1 };
        let goal = quick.compose(variant, line, only).filter(is_wanted)?.goal;
        // Only a search vouches for a gain.
        let first_move = if goal == Goal::Gain { 75 } else { 25 };
        let thorough = Composer { solver, solving: 25, first_move, later_moves: 6 };
        let puzzle = thorough.compose(variant, line, Some(goal)).filter(is_wanted)?;
        *self.0.entry((goal, name(&puzzle), puzzle.line.len().min(Quota::LONG))).or_default() += 1;
        Some(puzzle)
    }
}

/// Those that a second and longer look confirms, in the games that need one. A Gomoku attack often
/// wins beyond the first one's sight.
pub(super) fn confirmed(mut entries: Vec<Entry>) -> Vec<Entry> {
    const EFFORT: ByGame<Option<u64>> = ByGame { xiangqi: None, gomoku: Some(150), othello: None };
    let knowledge = Knowledge::default();
    let solver = Solver::new(&knowledge, &|| false);
    let composer = |first_move| Composer { solver, solving: 25, first_move, later_moves: 1 };
    entries.retain(|Entry { puzzle, .. }| {
        EFFORT[puzzle.variant.game()].is_none_or(|effort| composer(effort).confirms(puzzle))
    });
    entries
}

/// Leaves out the dull puzzles, and each whose position, turned or mirrored, has come before, or in an
/// earlier answer.
pub(super) fn choose(found: Vec<Entry>) -> Vec<Entry> {
    let (mut seen, mut ids) = (HashSet::new(), HashSet::new());
    let mut is_new = |entry: &Entry| {
        let keys = keys(&entry.puzzle);
        let is_new = keys.iter().all(|key| !seen.contains(key)) && ids.insert(entry.id.clone());
        seen.extend(keys.into_iter().filter(|_| is_new));
        is_new
    };
    found.into_iter().filter(|it| !is_dull(&it.puzzle) && is_new(it)).collect()
}

/// Of each position in which the answer has a move.
fn keys(puzzle: &Puzzle) -> Vec<u64> {
    let Ok(mut line) = puzzle.start() else { return Vec::new() };
    let _ = puzzle.line.iter().try_for_each(|mv| line.play_unchecked(mv));
    each_game!(line, line => line.history().map(|(it, _)| Canonical::of(&it).key()).collect())
}

pub(super) fn report(entries: &[Entry]) {
    let mut ratings: BTreeMap<Theme, Vec<u16>> = BTreeMap::new();
    for entry in entries {
        entry
            .puzzle
            .themes
            .iter()
            .for_each(|&it| ratings.entry(it).or_default().push(entry.rating));
    }
    for (theme, mut ratings) in ratings {
        ratings.sort_unstable();
        let [least, median, most] = [0, ratings.len() / 2, ratings.len() - 1].map(|it| ratings[it]);
        println!(
            "{:5} {}: rated {least} to {most}, median {median}",
            ratings.len(),
            theme.english()
        );
    }
}
