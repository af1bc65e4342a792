//! Draws textbook endings from the tables that ship: those in which one quiet move wins, or holds.

use anyhow::Context;
use fastrand::Rng;
use qishe_boards::xiangqi::{Board, Step};
use qishe_engine::xiangqi::tablebase::{Material, Tablebase, Verdict};
use qishe_puzzles::{Goal, Puzzle};
use qishe_rules::{AnyLine, GameKind, Variant};

use super::selection::Quota;

const ENDINGS: [&str; 16] = [
    "KPvK", "KPvKA", "KPvKB", "KNvKA", "KNvKB", "KNvKP", "KPPvKAA", "KPPvKBB", "KPPvKAB",
    "KNPvKAA", "KCAvKAA", "KCAvKB", "KRvKAABB", "KRvKN", "KRvKC", "KRAvKR",
];
/// Of one ending, before another is drawn.
const MOST_DRAWS: usize = 5_000;
const SHORTEST_WIN: u8 = 5;

pub(super) fn sample(count: usize, rng: &mut Rng) -> anyhow::Result<Vec<Puzzle>> {
    let (tables, variant) = (Tablebase::built_in(), Variant::new(GameKind::Xiangqi, None, None)?);
    let mut puzzles = Vec::new();
    while puzzles.len() < count {
        let material: Material = ENDINGS[rng.usize(..ENDINGS.len())].parse()?;
        let table = tables.tables().find(|it| it.material() == material);
        let table = table.with_context(|| format!("no table of {material} ships"))?;
        let wanted = if rng.u8(..4) == 0 { Goal::Defend } else { Goal::Ending };
        let draw = |_| table.board(rng.u32(..material.positions() as u32));
        let found = (0..MOST_DRAWS).filter_map(draw).find(|it| goal(&tables, it) == Some(wanted));
        if let Some(Ok(line)) = found.map(|board| AnyLine::new(variant, Some(&board.to_string()))) {
            puzzles.extend(Quota::default().compose(variant, &line, Some(wanted)));
        }
    }
    Ok(puzzles)
}

fn goal(tables: &Tablebase, board: &Board) -> Option<Goal> {
    let goal = match tables.probe_surely(board).filter(|_| !board.in_check())? {
        Verdict::Win(plies) if plies >= SHORTEST_WIN => Goal::Ending,
        Verdict::Draw => Goal::Defend,
        _ => return None,
    };
    let keeps = |step: &Step| match tables.probe(&board.after(*step)) {
        Some(Verdict::Win(_)) => false,
        Some(Verdict::Draw) => goal == Goal::Defend,
        _ => true,
    };
    let keys: Vec<Step> = board.legal_moves().into_iter().filter(keeps).collect();
    matches!(keys[..], [key] if !board.is_capture(key)).then_some(goal)
}
