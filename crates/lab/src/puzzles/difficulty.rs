//! A puzzle's first rating, from which of the levels solve it.

use qishe_bots::{Answer, Job, LEVELS, Task, think};
use qishe_engine::Knowledge;
use qishe_puzzles::{Attempt, Puzzle, Ruling, Solver};

const EASIEST: usize = 450;
const TRIES: u64 = 3;
/// For each try of each level that fails.
const PER_FAILURE: usize = 55;
/// A search finds a long forced line far more easily than a person does.
const PER_MOVE: usize = 80;
const MOST_COUNTED_MOVES: usize = 10;
/// A crowded board hides even a win in one.
const PER_PIECE: usize = 3;

pub(super) fn rate(puzzle: &Puzzle) -> anyhow::Result<u16> {
    let (mut failures, mut clean_levels) = (0, 0);
    for level in LEVELS {
        let tries = (0..TRIES).map(|seed| solves(puzzle, level, seed));
        let failed = tries.collect::<Result<Vec<_>, _>>()?.iter().filter(|&&it| !it).count();
        (failures, clean_levels) =
            (failures + failed, if failed == 0 { clean_levels + 1 } else { 0 });
        // The levels above two that never fail are taken not to fail either.
        if clean_levels == 2 {
            break;
        }
    }
    let later_moves = (puzzle.line.len().div_ceil(2) - 1).min(MOST_COUNTED_MOVES);
    let pieces = puzzle.start()?.view().board.start.iter().count();
    Ok((EASIEST + PER_FAILURE * failures + PER_MOVE * later_moves + PER_PIECE * pieces) as u16)
}

fn solves(puzzle: &Puzzle, level: u8, seed: u64) -> anyhow::Result<bool> {
    let (knowledge, mut attempt) = (Knowledge::default(), Attempt::new(puzzle));
    while !attempt.is_over() {
        let job = Job {
            variant: puzzle.variant,
            start: puzzle.position.clone(),
            moves: attempt.played().to_vec(),
            level,
            style: None,
            seed: seed << 8 | u64::from(level),
            task: Task::Move { among: attempt.line(puzzle)?.legal_moves() },
        };
        let Answer::Move(mv) = think(&knowledge, &job, &|| false)? else { return Ok(false) };
        if attempt.try_move(puzzle, &mv, Solver::new(&knowledge, &|| false))?.1 != Ruling::Right {
            return Ok(false);
        }
    }
    Ok(true)
}
