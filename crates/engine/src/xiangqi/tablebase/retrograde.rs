//! Works out a table backwards: from the mates and the captures, a ply at a time.

use qishe_boards::accelerated;
use qishe_boards::xiangqi::Board;

use super::layout::Layout;
use super::{Material, Tablebase, Verdict, perpetual};

/// Of the time for a table, about this share goes to the first look at each position.
const FIRST_LOOK: f32 = 0.5;
/// Progress is told after each so many positions.
const BATCH: usize = 1 << 20;

/// What is known of a position so far.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// How many of its quiet moves are not known to lose, or zero once it is decided.
    open: u8,
    /// Those of its verdict, or until then of its slowest way to lose.
    pub(super) plies: u8,
}

impl Cell {
    const ILLEGAL: Cell = Cell { open: 0, plies: u8::MAX };
    /// Added to `open` if a capture draws.
    const SAFE: u8 = 128;

    #[inline(always)]
    pub(super) fn is_decided(self) -> bool {
        self.open == 0
    }

    #[inline(always)]
    pub(super) fn may_yet_lose(self) -> bool {
        (1..Cell::SAFE).contains(&self.open)
    }

    /// What its own moves show, given the `smaller` tables.
    #[inline(always)]
    fn of(board: &Board, smaller: &Tablebase) -> Cell {
        let mut cell = Cell { open: board.count_legal_moves() as u8, plies: 0 };
        let mut wins = false;
        board.for_each_move(
            board.army(!board.turn()),
            #[inline(always)]
            |capture| {
                if wins || !board.is_safe(capture) {
                    return;
                }
                cell.open -= 1;
                match smaller.probe(&board.after(capture)) {
                    Some(Verdict::Loss(_)) => wins = true,
                    Some(Verdict::Win(_)) => cell.plies = 2,
                    Some(Verdict::Draw) | None => cell.open |= Cell::SAFE,
                }
            },
        );
        if wins { Cell { open: 0, plies: 1 } } else { cell }
    }
}

/// A set of indices.
#[derive(Clone)]
pub(super) struct Marks(Vec<u64>);

impl Marks {
    fn none(size: usize) -> Marks {
        Marks(vec![0; size.div_ceil(64)])
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, index: u32) {
        self.0[index as usize / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub(super) fn contains(&self, index: u32) -> bool {
        self.0[index as usize / 64] >> (index % 64) & 1 == 1
    }

    /// Empties the set, lowest first.
    fn drain(&mut self) -> impl Iterator<Item = u32> {
        let words = (0..).zip(&mut self.0).filter(|(_, word)| **word != 0);
        words.flat_map(|(nth, word): (u32, _)| {
            each_bit(std::mem::take(word)).map(move |bit| nth * 64 + bit)
        })
    }
}

fn each_bit(word: u64) -> impl Iterator<Item = u32> {
    qishe_boards::xiangqi::each(word.into()).map(|bit| bit.index() as u32)
}

/// A table in the making.
pub(super) struct Retrograde {
    pub(super) layout: Layout,
    pub(super) cells: Vec<Cell>,
    /// By their plies, the decided positions whose predecessors have yet to hear of it.
    news: Vec<Vec<u32>>,
    /// The positions that have lost a move since perpetuals were last looked for.
    narrowed: Marks,
    /// Those in which every move that does not lose is a check or a chase.
    pub(super) forced: Marks,
}

/// The verdict for each index. One that is of no legal position has none.
pub(super) fn solve(
    material: Material,
    smaller: &Tablebase,
    progress: &mut dyn FnMut(f32),
) -> impl Iterator<Item = Option<Verdict>> + use<> {
    let layout = Layout::new(material);
    let (size, news) = (layout.size(), vec![Vec::new(); usize::from(Verdict::MOST_PLIES) + 1]);
    let (cells, marks) = (Vec::with_capacity(size), Marks::none(size));
    let mut table = Retrograde { layout, cells, news, narrowed: marks.clone(), forced: marks };
    for first in (0..size).step_by(BATCH) {
        progress(FIRST_LOOK * first as f32 / size as f32);
        accelerated(
            #[inline(always)]
            || {
                for index in first..size.min(first + BATCH) {
                    table.look_at(index as u32, smaller);
                }
            },
        );
    }
    let mut told = 0;
    loop {
        while let Some(plies) = table.news.iter().position(|news| !news.is_empty()) {
            let mut news = std::mem::take(&mut table.news[plies]);
            // In order, their predecessors lie close together in memory.
            news.sort_unstable();
            for batch in news.chunks(BATCH) {
                table.tell_predecessors(batch, plies as u8);
                told += batch.len();
                progress(FIRST_LOOK + (1.0 - FIRST_LOOK) * told as f32 / size as f32);
            }
        }
        if !table.decide_perpetuals() {
            break;
        }
    }
    table.cells.into_iter().map(|cell| match cell.is_decided() {
        true => (cell.plies <= Verdict::MOST_PLIES).then(|| Verdict::of_plies(cell.plies)),
        false => Some(Verdict::Draw),
    })
}

impl Retrograde {
    #[inline(always)]
    fn look_at(&mut self, index: u32, smaller: &Tablebase) {
        let Some(board) = self.layout.board(index) else { return self.cells.push(Cell::ILLEGAL) };
        let cell = Cell::of(&board, smaller);
        self.cells.push(cell);
        if cell.is_decided() {
            self.news[usize::from(cell.plies)].push(index);
        } else if cell.may_yet_lose() && perpetual::may_be_forced(&board) {
            self.narrowed.insert(index);
        }
    }

    /// What would take longer than a table can count stays a draw, as the rules have long made it.
    #[inline(always)]
    fn decide(cell: &mut Cell, index: u32, plies: u8, news: &mut [Vec<u32>]) {
        if let Some(news) = news.get_mut(usize::from(plies)) {
            *cell = Cell { open: 0, plies };
            news.push(index);
        } else {
            cell.open |= Cell::SAFE;
        }
    }

    /// Each of `decided` is so many `plies` from its end.
    fn tell_predecessors(&mut self, decided: &[u32], plies: u8) {
        let Retrograde { layout, cells, news, narrowed, .. } = self;
        let is_lost = plies.is_multiple_of(2);
        accelerated(
            #[inline(always)]
            || {
                for &index in decided {
                    layout.for_each_predecessor(
                        index,
                        #[inline(always)]
                        |earlier| {
                            let cell = &mut cells[earlier as usize];
                            match cell.open {
                                0 => {}
                                _ if is_lost => Self::decide(cell, earlier, plies + 1, news),
                                1 => Self::decide(cell, earlier, cell.plies.max(plies + 1), news),
                                open => {
                                    *cell =
                                        Cell { open: open - 1, plies: cell.plies.max(plies + 1) };
                                    narrowed.insert(earlier);
                                }
                            }
                        },
                    );
                }
            },
        );
    }

    /// Returns whether it has found any.
    fn decide_perpetuals(&mut self) -> bool {
        let mut narrowed = std::mem::replace(&mut self.narrowed, Marks(Vec::new()));
        let is_forced = |&index: &u32| perpetual::is_forced(self, index);
        let suspects: Vec<u32> = narrowed.drain().filter(is_forced).collect();
        self.narrowed = narrowed;
        suspects.iter().for_each(|&index| self.forced.insert(index));
        let losses = perpetual::losses(self, &suspects);
        for &(plies, index) in &losses {
            let cell = &mut self.cells[index as usize];
            if !cell.is_decided() {
                Self::decide(cell, index, plies, &mut self.news);
            }
        }
        !losses.is_empty()
    }
}
