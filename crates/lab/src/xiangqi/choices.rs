//! What the masters' moves teach: the position that one chose is probably better than the others
//! within reach. A game has one result and some forty such choices, so they tell far more.

use arrayvec::ArrayVec;
use fastrand::Rng;
use qishe_engine::xiangqi::{Features, SLOTS, Slot};
use qishe_rules::Game;
use qishe_rules::xiangqi::{Move, Position, Rule};

use super::games::Played;
use super::samples::PLIES_SKIPPED;

/// The master's move and a few others, drawn at random.
pub(super) const MOST_BRANCHES: usize = 6;

/// A quiet position and some quiet ones after it, all as the side that then moves sees them.
pub(super) struct Choice {
    pub(super) pieces: ArrayVec<Slot, 32>,
    /// The master's first.
    pub(super) branches: Vec<Branch>,
}

pub(super) struct Branch {
    pub(super) arrived: Slot,
    /// The piece that moved, and its victim.
    pub(super) gone: ArrayVec<Slot, 2>,
    pub(super) terms: ArrayVec<u16, 64>,
    pub(super) phase: usize,
}

impl Choice {
    pub(super) fn mirror(&mut self) {
        let changes = self
            .branches
            .iter_mut()
            .flat_map(|branch| branch.gone.iter_mut().chain([&mut branch.arrived]));
        self.pieces.iter_mut().chain(changes).for_each(|slot| *slot = slot.mirrored());
    }

    fn at(position: &Position, chosen: Move, rng: &mut Rng) -> Option<Choice> {
        let pieces: ArrayVec<_, 32> =
            Features::of_quiet(position)?.pieces.iter().map(|slot| slot.turned()).collect();
        let before = set_of(&pieces);
        let branch = |mv| {
            position.check_move(Rule::Wxf, mv).ok()?;
            let mut next = position.clone();
            next.play_unchecked(mv);
            let Features { pieces: now, terms, phase } = Features::of_quiet(&next)?;
            let after = set_of(&now);
            let gone = pieces.iter().copied().filter(|slot| !after[slot.index()]).collect();
            Some(Branch {
                arrived: now.into_iter().find(|slot| !before[slot.index()])?,
                gone,
                terms,
                phase,
            })
        };
        let mut branches = Vec::with_capacity(MOST_BRANCHES);
        branches.push(branch(chosen)?);
        // These need no test for check, so they are listed much sooner.
        let mut others = position.legal_moves(Rule::Capture);
        others.retain(|&mv| mv != chosen);
        rng.shuffle(&mut others);
        branches.extend(others.into_iter().filter_map(branch).take(MOST_BRANCHES - 1));
        (branches.len() > 1).then_some(Choice { pieces, branches })
    }
}

fn set_of(slots: &[Slot]) -> [bool; SLOTS] {
    let mut set = [false; SLOTS];
    slots.iter().for_each(|slot| set[slot.index()] = true);
    set
}

pub(super) fn add_master(game: &Played, rng: &mut Rng, choices: &mut Vec<Choice>) {
    let mut position = Position::default();
    for (ply, &(mv, _)) in game.moves.iter().enumerate() {
        if ply >= PLIES_SKIPPED {
            choices.extend(Choice::at(&position, mv, rng));
        }
        position.play_unchecked(mv);
    }
}
