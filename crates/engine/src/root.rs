//! The way into every search, where the real rules have the first word.

use qishe_rules::{Game, Line};

use crate::{Book, Knowledge, Limits, Progress, Report};

/// A game that has an engine. Call it through [`search`] or a [`Searcher`].
pub trait Engine: Game {
    /// What the engine keeps from one move of a game to the next.
    type Memory: Send;

    /// The memory at the start of a game.
    fn blank_memory(knowledge: &Knowledge, resources: Resources) -> Self::Memory;

    /// Makes `memory` blank again.
    fn forget(_memory: &mut Self::Memory) {}

    /// Searches `moves`.
    fn search_tree(
        memory: &mut Self::Memory,
        line: &Line<Self>,
        moves: Vec<Self::Move>,
        limits: Limits<'_>,
        progress: Progress<'_, Self::Move>,
    ) -> Report<Self::Move>;

    /// The counts of the masters' opening moves, if the game has them.
    fn book() -> Option<&'static Book> {
        None
    }
}

/// What a [`Searcher`] may use of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    /// The caller's thread is one of them. The others live only as long as a search.
    pub threads: usize,
    /// The size of the transposition table.
    pub table_bytes: usize,
}

impl Default for Resources {
    fn default() -> Resources {
        Resources { threads: 1, table_bytes: 16 << 20 }
    }
}

impl Resources {
    const TABLE_BYTES_PER_NODE: usize = 8;

    /// Enough for one search of `nodes`, so that a small search has little memory to clear.
    pub fn for_nodes(nodes: u64) -> Resources {
        let most = Resources::default();
        let nodes = usize::try_from(nodes).unwrap_or(usize::MAX);
        let table_bytes = nodes.saturating_mul(Self::TABLE_BYTES_PER_NODE).min(most.table_bytes);
        Resources { table_bytes, ..most }
    }
}

/// An engine that plays or studies one game, and learns from each search for the next.
pub struct Searcher<G: Engine> {
    memory: G::Memory,
}

impl<G: Engine> Searcher<G> {
    pub fn new(knowledge: &Knowledge, resources: Resources) -> Searcher<G> {
        Searcher { memory: G::blank_memory(knowledge, resources) }
    }

    /// Forgets all that was learned.
    pub fn new_game(&mut self) {
        G::forget(&mut self.memory);
    }

    /// Searches the end of `line`, choosing among `moves`, which must be legal there. Unless
    /// `moves` is empty, the report has a move however soon the search is stopped.
    pub fn search(
        &mut self,
        line: &Line<G>,
        moves: &[G::Move],
        limits: Limits<'_>,
        progress: Progress<'_, G::Move>,
    ) -> Report<G::Move> {
        G::search_tree(&mut self.memory, line, moves.to_vec(), limits, progress)
    }
}

/// One [`Searcher::search`] on the caller's thread, from a blank memory that suits its size.
pub fn search<G: Engine>(
    knowledge: &Knowledge,
    line: &Line<G>,
    moves: &[G::Move],
    limits: Limits<'_>,
) -> Report<G::Move> {
    Searcher::new(knowledge, Resources::for_nodes(limits.nodes)).search(
        line,
        moves,
        limits,
        &mut |_| (),
    )
}

/// One of `moves` that ends the game with a win, if there is one.
pub(crate) fn win_at_once<G: Game>(line: &Line<G>, moves: &[G::Move]) -> Option<G::Move> {
    let mover = line.position().turn();
    let wins = |&mv: &G::Move| {
        extended(line, [mv]).outcome().is_some_and(|outcome| outcome.winner == Some(mover))
    };
    moves.iter().copied().find(wins)
}

/// `line` with `moves` played on.
pub(crate) fn extended<G: Game>(
    line: &Line<G>,
    moves: impl IntoIterator<Item = G::Move>,
) -> Line<G> {
    let mut line = line.clone();
    moves.into_iter().for_each(|mv| line.play_unchecked(mv));
    line
}

/// Keeps only the `wanted` moves, unless that would leave none.
pub(crate) fn prefer<M: Copy>(moves: &mut Vec<M>, mut wanted: impl FnMut(M) -> bool) {
    let kept: Vec<M> = moves.iter().copied().filter(|&mv| wanted(mv)).collect();
    if !kept.is_empty() {
        *moves = kept;
    }
}
