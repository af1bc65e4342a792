//! What the computer judges alike at every level: draw offers, swaps and opening stones.

use fastrand::Rng;
use qishe_engine::{Candidate, Engine, Limits, Score, WIN};
use qishe_portable::shuffle;
use qishe_rules::{ByGame, Line};

use crate::means::Means;

/// Every level weighs a draw offer or an opening with the same short search. In Gomoku the choice
/// of a side can settle the game, so it gets longer.
const JUDGEMENT_NODES: ByGame<u64> = ByGame { xiangqi: 20_000, gomoku: 60_000, othello: 20_000 };
/// So many of the opening stones that seem most level get a deeper search.
const BALANCE_FINALISTS: usize = 8;
/// An opening stone may be this much less level than the most level one, and a third of that one's lead.
const BALANCE_MARGIN: Score = 40;

/// Mixing in the ply gives each move of a game its own random numbers.
pub(crate) fn rng_for_ply<G: Engine>(line: &Line<G>, seed: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..).wrapping_add(line.moves().len() as u64))
}

/// The computer, facing the end of one line.
pub(crate) struct Opponent<'a, G: Engine> {
    line: &'a Line<G>,
    rng: Rng,
    means: Means<'a>,
}

impl<'a, G: Engine> Opponent<'a, G> {
    pub(crate) fn new(line: &'a Line<G>, seed: u64, means: Means<'a>) -> Self {
        Opponent { line, rng: rng_for_ply(line, seed), means }
    }

    /// A move after which neither side stands much better.
    pub(crate) fn balance(&mut self, mut moves: Vec<G::Move>) -> Option<G::Move> {
        shuffle(&mut self.rng, &mut moves);
        let mut candidates = self.weigh(&moves, moves.len());
        candidates.sort_by_key(|candidate| candidate.score.abs());
        candidates.truncate(BALANCE_FINALISTS);
        for (looked_at, finalist) in candidates.iter_mut().enumerate() {
            let score = self.assess_move(finalist.mv);
            // A search that was cut short finds every move level.
            if (self.means.must_stop)() {
                candidates.truncate(looked_at.max(1));
                break;
            }
            finalist.score = score;
        }
        let least_lead = candidates.iter().map(|candidate| candidate.score.abs()).min()?;
        self.sample(&candidates, |score| {
            BALANCE_MARGIN + least_lead / 3 - (score.abs() - least_lead)
        })
    }

    /// The move after which the other side stands best. Each is searched by itself, since a search
    /// among them all would pass over the very ones that are wanted.
    pub(crate) fn worst(&self, moves: Vec<G::Move>) -> Option<G::Move> {
        moves.into_iter().max_by_key(|&mv| -self.assess_move(mv))
    }

    /// How the side to move would stand after `mv`.
    fn assess_move(&self, mv: G::Move) -> Score {
        let mut line = self.line.clone();
        line.play_unchecked(mv);
        -Opponent::new(&line, 0, self.means).assess()
    }

    /// The best `lines` of those `moves` that are worth a thought, in order, with true scores.
    pub(crate) fn weigh(&self, moves: &[G::Move], lines: usize) -> Vec<Candidate<G::Move>> {
        self.means.search(self.line, moves, Limits { lines, ..self.judgement() })
    }

    /// How the side to move stands.
    pub(crate) fn assess(&self) -> Score {
        if let Some(outcome) = self.line.outcome() {
            let turn = self.line.position().turn();
            return outcome.winner.map_or(0, |winner| if winner == turn { WIN } else { -WIN });
        }
        let found = self.means.search(self.line, &self.line.legal_moves(), self.judgement());
        found.first().map_or(0, |best| best.score)
    }

    fn judgement(&self) -> Limits<'a> {
        self.means.limits(JUDGEMENT_NODES[G::KIND])
    }

    /// Picks a candidate whose score has slack to spare. Twice the slack is four times as likely.
    fn sample(
        &mut self,
        candidates: &[Candidate<G::Move>],
        slack: impl Fn(Score) -> Score,
    ) -> Option<G::Move> {
        let weight = |candidate: &Candidate<_>| (slack(candidate.score) + 1).max(0).pow(2);
        let mut drawn = self.rng.i32(0..candidates.iter().map(weight).sum());
        let chosen = candidates.iter().find(|candidate| {
            drawn -= weight(candidate);
            drawn < 0
        });
        chosen.map(|candidate| candidate.mv)
    }
}
