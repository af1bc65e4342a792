//! Endgame tables: the result of every position with some few pieces, under the WXF's rules.
//!
//! `retrograde` and `perpetual` work a table out, `layout` numbers its positions, and `table` stores it.

mod layout;
mod material;
mod perpetual;
mod retrograde;
mod table;
mod trap;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use qishe_boards::accelerated;
use qishe_boards::xiangqi::Board;
use qishe_rules::xiangqi::MOST_COUNTED_CHECKS;

pub use self::material::{BadMaterial, Material};
pub use self::table::{BadTable, Table};
pub(super) use self::trap::may_escape;
use super::search::QUIET_PLIES_TO_DRAW;
use crate::Score;
use crate::score::{DRAW, TABLEBASE_WIN, win_at};

/// The result for the side to move, with the plies to the next capture or the end of the game. Where
/// the loser may first run through its checks or chases, those are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Verdict {
    /// The most plies that a table can count.
    const MOST_PLIES: u8 = 250;

    /// A win's plies are odd, and a loss's even.
    fn of_plies(plies: u8) -> Verdict {
        if plies % 2 == 1 { Verdict::Win(plies) } else { Verdict::Loss(plies) }
    }

    pub fn plies(self) -> Option<u8> {
        match self {
            Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
            Verdict::Draw => None,
        }
    }

    /// Whether the next capture or the mate comes before `board` has counted more than `limit` quiet plies.
    #[inline(always)]
    fn comes_within(self, limit: u8, board: &Board) -> bool {
        self.plies()
            .is_none_or(|plies| plies == 0 || plies.saturating_add(board.counted_plies()) <= limit)
    }

    /// Whether it comes in time even after all the loser's checks that are counted.
    #[inline(always)]
    pub(super) fn is_sure(self, board: &Board) -> bool {
        self.comes_within(QUIET_PLIES_TO_DRAW - 2 * MOST_COUNTED_CHECKS, board)
    }

    /// Of `board`, which is `ply` plies from the root. Any capture brings a win nearer than any
    /// other move can, so that the winner always has a way to go on.
    pub(super) fn score(self, board: &Board, ply: usize) -> Score {
        let pieces = board.occupancy().points().count_ones() as Score;
        let win = |plies: u8| TABLEBASE_WIN - 256 * pieces - Score::from(plies) - ply as Score;
        match self {
            Verdict::Win(plies) => win(plies),
            Verdict::Draw => DRAW,
            Verdict::Loss(0) => -win_at(ply),
            Verdict::Loss(plies) => -win(plies),
        }
    }
}

/// Some tables, with all those that captures lead to from them. The default has none.
#[derive(Clone, Default)]
pub struct Tablebase {
    tables: BTreeMap<Material, Arc<Table>>,
    /// No table has more pieces, or more that can cross the river.
    most: (u32, u32),
}

impl Tablebase {
    /// The tables that ship.
    pub fn built_in() -> Arc<Tablebase> {
        static BUILT_IN: LazyLock<Arc<Tablebase>> = LazyLock::new(|| {
            let (file, mut all) = (crate::BUILT_IN_TABLEBASE.bytes(), Tablebase::default());
            Table::read_all(Cow::Borrowed(file))
                .and_then(|it| all.add(it))
                .expect("they are whole");
            all.into()
        });
        Arc::clone(&BUILT_IN)
    }

    /// Takes all of `tables`, or none if one needs a table that is neither among them nor here.
    pub fn add(&mut self, tables: Vec<Table>) -> Result<(), BadTable> {
        let mut all = self.tables.clone();
        all.extend(tables.into_iter().map(|table| (table.material(), Arc::new(table))));
        for &material in all.keys() {
            if let Some(needs) = material.after_captures().find(|it| !all.contains_key(it)) {
                return Err(BadTable::Alone { material, needs });
            }
        }
        let most = |count: fn(Material) -> u32| all.keys().copied().map(count).max().unwrap_or(0);
        *self =
            Tablebase { most: (most(Material::pieces), most(Material::attackers)), tables: all };
        Ok(())
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.values().map(|table| &**table)
    }

    /// What must be built, in this order, before all of `wanted` are here.
    pub fn missing(&self, wanted: &[Material]) -> Vec<Material> {
        let (mut missing, mut open) = (Vec::new(), wanted.to_vec());
        while let Some(material) = open.pop() {
            if !self.tables.contains_key(&material) && !missing.contains(&material) {
                missing.push(material);
                open.extend(material.after_captures());
            }
        }
        missing.sort_by_key(|&material| (material.pieces(), material));
        missing
    }

    /// The file of `material`'s table. The tables that its captures lead to must be here.
    /// `progress` is told of the share that is done, which is only a guess.
    pub fn build(&self, material: Material, progress: &mut dyn FnMut(f32)) -> Vec<u8> {
        Table::write(material, retrograde::solve(material, self, progress))
    }

    /// `None` if no table covers `board`, or if the draw by quiet plies may come before the win.
    #[inline(always)]
    pub fn probe(&self, board: &Board) -> Option<Verdict> {
        if board.attackers().count_ones() > self.most.1
            || board.occupancy().points().count_ones() > self.most.0
        {
            return None;
        }
        if board.attackers() == 0 {
            return Some(Verdict::Draw);
        }
        let verdict = accelerated(
            #[inline(always)]
            || {
                let (material, is_turned) = Material::of(board);
                self.tables.get(&material)?.probe(board, is_turned)
            },
        )?;
        verdict.comes_within(QUIET_PLIES_TO_DRAW, board).then_some(verdict)
    }

    /// The same, if the loser's checks cannot put the win off for too long.
    #[inline(always)]
    pub fn probe_surely(&self, board: &Board) -> Option<Verdict> {
        self.probe(board).filter(|it| it.is_sure(board))
    }
}
