//! An engine's answer, with what it said of its search on the way.

use qishe_rules::xiangqi::Move;

/// How much of what an engine foresees is kept.
const MOST_LINES: usize = 8;
const MOST_PLIES: usize = 64;

/// The score of a mate on the board. A mate in `n` moves scores this less `n`.
const MATE: i32 = 30_000;

/// An engine's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchOutput {
    /// In our coordinates if it can be read, and else as it came. It has not been judged. `None`
    /// if the engine says that it has no move.
    pub mv: Option<String>,
    /// For the side to move, in the engine's own units.
    pub score: Option<i32>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The last that it said of each of its best lines, best first.
    pub lines: Vec<PrincipalVariation>,
}

/// A line of play that an engine expects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrincipalVariation {
    pub score: Option<i32>,
    /// In our coordinates. They have not been judged.
    pub moves: Vec<String>,
}

impl PrincipalVariation {
    /// The moves to mate if the score is one, below zero for the side that is mated.
    pub fn mate_in(&self) -> Option<i32> {
        let score =
            self.score.filter(|score| (MATE - 1_000..=MATE).contains(&score.saturating_abs()))?;
        Some(score.signum() * (MATE - score.abs()))
    }
}

impl SearchOutput {
    /// Takes note of an `info` line of UCCI or UCI, given without its first word. `read_move` puts
    /// a move of the engine's in our coordinates.
    pub(super) fn note(&mut self, info: &str, read_move: impl Fn(&str) -> Option<Move>) {
        let (mut words, mut rank, mut said) = (info.split_whitespace(), 1, SearchOutput::default());
        let mut moves = Vec::new();
        while let Some(word) = words.next() {
            match word {
                "depth" => said.depth = words.next().and_then(|it| it.parse().ok()),
                "nodes" => said.nodes = words.next().and_then(|it| it.parse().ok()),
                "score" => said.score = score(&mut words),
                "multipv" => rank = words.next().and_then(|it| it.parse().ok()).unwrap_or(0),
                "string" | "message" => break,
                "pv" => {
                    let line = words.by_ref().take(MOST_PLIES).map_while(&read_move);
                    moves = line.map(|mv| mv.to_string()).collect();
                    break;
                }
                _ => {}
            }
        }
        if rank == 1 {
            self.depth = said.depth.or(self.depth);
            self.nodes = said.nodes.or(self.nodes);
            self.score = said.score.or(self.score);
        }
        if !moves.is_empty() && (1..=MOST_LINES).contains(&rank) {
            self.lines.resize(self.lines.len().max(rank), PrincipalVariation::default());
            self.lines[rank - 1] = PrincipalVariation { score: said.score, moves };
        }
    }

    /// The answer `mv`, with all that was noted since the last one.
    pub(super) fn conclude(&mut self, mv: Option<String>) -> SearchOutput {
        SearchOutput { mv, ..std::mem::take(self) }
    }
}

fn score<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<i32> {
    match words.next()? {
        "cp" => words.next()?.parse().ok(),
        "mate" => {
            let moves = i32::from(words.next()?.parse::<i16>().ok()?);
            Some(if moves > 0 { MATE - moves } else { -MATE - moves })
        }
        bare => bare.parse().ok(),
    }
}
