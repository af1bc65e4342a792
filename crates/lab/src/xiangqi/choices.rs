//! What the masters' moves teach: the position that one chose is probably better than the others
//! within reach. A game has one result and some forty such choices, so they tell far more.

use arrayvec::ArrayVec;
use fastrand::Rng;
use qishe_boards::xiangqi::{Board, Slot, Step};
use qishe_engine::xiangqi::Features;

use super::games::Played;
use super::samples::PLIES_SKIPPED;

/// The master's move and a few others, drawn at random.
pub(super) const MOST_BRANCHES: usize = 6;

/// A quiet position and some quiet ones after it, all as the side that then moves sees them.
#[derive(Clone)]
pub(super) struct Choice {
    pub(super) pieces: ArrayVec<Slot, 32>,
    pub(super) phase: usize,
    /// The master's first.
    pub(super) branches: Vec<Branch>,
}

#[derive(Clone)]
pub(super) struct Branch {
    pub(super) arrived: Slot,
    /// The piece that moved, and its victim.
    pub(super) gone: ArrayVec<Slot, 2>,
    pub(super) terms: Box<[u16]>,
    pub(super) phase: usize,
}

impl Choice {
    fn at(board: &Board, chosen: Step, rng: &mut Rng) -> Option<Choice> {
        let Features { pieces, phase, .. } = Features::of_quiet(board)?;
        let branch = |step: Step| {
            let Features { terms, phase, .. } = Features::of_quiet(&board.after(step))?;
            let points = [Some(step.from()), board.is_capture(step).then_some(step.to())];
            let gone =
                points.into_iter().flatten().map(|point| Slot::new(board.man_at(point), point));
            Some(Branch {
                arrived: board.arrival(step).seen_by(!board.turn()),
                gone: gone.map(|slot| slot.seen_by(!board.turn())).collect(),
                terms: terms[..].into(),
                phase,
            })
        };
        let (mut branches, mut others) = (vec![branch(chosen)?], board.legal_moves());
        others.retain(|step| *step != chosen);
        rng.shuffle(&mut others);
        branches.extend(others.into_iter().filter_map(branch).take(MOST_BRANCHES - 1));
        let pieces = pieces.iter().map(|slot| slot.turned()).collect();
        (branches.len() > 1).then_some(Choice { pieces, phase, branches })
    }
}

pub(super) fn of_master(game: &Played, rng: &mut Rng) -> impl Iterator<Item = Choice> {
    game.turns().skip(PLIES_SKIPPED).filter_map(|(board, step, _)| Choice::at(&board, step, rng))
}
