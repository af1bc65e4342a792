//! Games that the engine plays against itself from varied starts, and their labels.

use fastrand::Rng;
use qishe_engine::othello::{Board, BoardSearcher, DISC, lead_in_discs};
use qishe_engine::{Knowledge, Limits, Resources};
use qishe_rules::othello::Move;

use super::recorded::boards_of;
use super::sample::Sample;

/// A game starts at most this many plies into a recorded one.
const LATEST_START: usize = 36;
/// From here on the game is played perfectly.
const SOLVED_EMPTIES: u8 = 11;
/// A search's leaves are full of bad moves, so the games need some too.
const RANDOM_MOVES: f32 = 0.04;
/// How much of a label is the next board's label, rather than this board's search: TD(λ).
const TD_LAMBDA: f32 = 0.8;

/// The labelled boards of `games` games at `depth`, which branch off the `recorded` ones.
pub(super) fn self_play(
    knowledge: &Knowledge,
    recorded: &[Vec<Move>],
    depth: u8,
    games: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut searcher =
        BoardSearcher::new(knowledge, Resources { threads: 1, table_bytes: 1 << 19 });
    let mut samples = Vec::new();
    for _ in 0..games {
        let mut game = Game { board: varied_start(recorded, rng), turns: Vec::new() };
        while game.advance(&mut searcher, depth, rng) {}
        game.label(&mut samples);
    }
    samples
}

/// Part of a recorded game, more often a short part, and then some random moves.
fn varied_start(recorded: &[Vec<Move>], rng: &mut Rng) -> Board {
    let game = rng.choice(recorded).map_or(&[][..], Vec::as_slice);
    let plies = rng.usize(..=LATEST_START).min(rng.usize(..=LATEST_START));
    let start = boards_of(game).take(plies + 1).last().unwrap_or_default();
    // Early on there are few positions to choose from, and a random move does little harm.
    let random = 1 + rng.usize(..=2) + 8_usize.saturating_sub(plies) * 2 / 3;
    (0..random)
        .fold(start, |board, _| rng.choice(board.legal_moves()).map_or(board, |mv| board.after(mv)))
}

/// A board of a game, with its searched lead in discs.
struct Turn {
    board: Board,
    lead: f32,
    /// Whether the search's move was the one played.
    followed: bool,
}

struct Game {
    board: Board,
    turns: Vec<Turn>,
}

impl Game {
    /// Plays one move, or all the rest once they are solved. Returns whether there was any.
    fn advance(&mut self, searcher: &mut BoardSearcher, depth: u8, rng: &mut Rng) -> bool {
        let (moves, solving) = (self.board.legal_moves(), self.board.empties() <= SOLVED_EMPTIES);
        if moves.is_empty() {
            return false;
        }
        let limits = Limits { depth: if solving { 64 } else { depth }, ..Limits::nodes(u64::MAX) };
        let best =
            searcher.search(self.board, &moves, limits, &mut |_| ()).candidates.swap_remove(0);
        let strays = !solving && rng.f32() < RANDOM_MOVES;
        let mv = if strays { moves[rng.usize(..moves.len())] } else { best.mv };
        let mut lead = lead_in_discs(best.score);
        for next in std::iter::once(mv).chain(best.replies.into_iter().filter(|_| solving)) {
            self.turns.push(Turn { board: self.board, lead, followed: mv == best.mv });
            (self.board, lead) = (self.board.after(next), -lead);
        }
        true
    }

    fn label(&self, samples: &mut Vec<Sample>) {
        let mut label = self.board.final_lead() as f32;
        for &Turn { board, lead, followed } in self.turns.iter().rev() {
            label = if followed { (1.0 - TD_LAMBDA) * lead - TD_LAMBDA * label } else { lead };
            // Searches solve the last squares, and seldom evaluate them.
            if board.empties() >= SOLVED_EMPTIES / 2 {
                samples.push(Sample { board, score: (label * DISC as f32).round() as i16 });
            }
        }
    }
}
