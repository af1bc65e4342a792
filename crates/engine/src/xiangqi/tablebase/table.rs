//! One ending's table, and its file.
//!
//! The file is a line with its version and its material, the length of each block in two bytes, and
//! the blocks. Each is a zlib stream with a byte for each of 32,768 indices: zero for a draw, and
//! otherwise one more than the plies. Several such files may be joined into one.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use qishe_boards::xiangqi::Board;
use thiserror::Error;

use super::layout::Layout;
use super::{Material, Verdict};

const MAGIC: &str = "qishe xiangqi table 1 ";
const LONGEST_HEADER: usize = 64;
const BLOCK: usize = 1 << 15;
const COMPRESSION: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadTable {
    #[error("it is not an endgame table of this version")]
    Unknown,
    #[error("the table of {0} is cut short")]
    Short(Material),
    #[error("the table of {material} needs that of {needs}")]
    Alone { material: Material, needs: Material },
}

/// A block is unpacked when it is first needed, and kept. One that is damaged covers nothing.
struct Block {
    packed: Range<usize>,
    unpacked: OnceLock<Vec<u8>>,
}

pub struct Table {
    material: Material,
    layout: OnceLock<Layout>,
    file: Arc<Cow<'static, [u8]>>,
    blocks: Vec<Block>,
}

impl Table {
    /// The file for the verdict at each index.
    pub(super) fn write(
        material: Material,
        verdicts: impl Iterator<Item = Option<Verdict>>,
    ) -> Vec<u8> {
        // What is never looked up packs best as a copy of what comes before it.
        let mut bytes = verdicts.scan(0, |last, verdict| {
            *last = verdict.map_or(*last, |verdict| verdict.plies().map_or(0, |plies| plies + 1));
            Some(*last)
        });
        let (mut file, mut blocks) = (format!("{MAGIC}{material}\n").into_bytes(), Vec::new());
        for _ in 0..material.positions().div_ceil(BLOCK as u64) {
            let block =
                compress_to_vec_zlib(&Vec::from_iter(bytes.by_ref().take(BLOCK)), COMPRESSION);
            file.extend((block.len() as u16).to_le_bytes());
            blocks.extend(block);
        }
        [file, blocks].concat()
    }

    /// The tables in a file.
    pub fn read_all(file: Cow<'static, [u8]>) -> Result<Vec<Table>, BadTable> {
        let (file, mut tables, mut start) = (Arc::new(file), Vec::new(), 0);
        while start < file.len() {
            tables.push(Table::read(&file, &mut start)?);
        }
        Ok(tables)
    }

    /// The one at `start`, which is moved past it.
    fn read(file: &Arc<Cow<'static, [u8]>>, start: &mut usize) -> Result<Table, BadTable> {
        let header = file[*start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let name = str::from_utf8(header).ok().filter(|_| header.len() <= LONGEST_HEADER);
        let material = name.and_then(|name| name.strip_prefix(MAGIC)?.parse::<Material>().ok());
        let material = material.ok_or(BadTable::Unknown)?;
        let first = *start + header.len() + 1;
        *start = first + 2 * material.positions().div_ceil(BLOCK as u64) as usize;
        let lengths = file.get(first..*start).ok_or(BadTable::Short(material))?.as_chunks().0;
        let block = |&length: &[u8; 2]| {
            let packed = *start..*start + usize::from(u16::from_le_bytes(length));
            *start = packed.end;
            Block { packed, unpacked: OnceLock::new() }
        };
        let blocks = lengths.iter().map(block).collect();
        let table = Table { material, layout: OnceLock::new(), file: Arc::clone(file), blocks };
        (*start <= file.len()).then_some(table).ok_or(BadTable::Short(material))
    }

    pub fn material(&self) -> Material {
        self.material
    }

    fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self.material))
    }

    /// The position that has `index`, if any has. The indices end at [`Material::positions`].
    pub fn board(&self, index: u32) -> Option<Board> {
        self.layout().board(index)
    }

    #[inline(always)]
    pub(super) fn probe(&self, board: &Board, is_turned: bool) -> Option<Verdict> {
        let index = self.layout().index(board, is_turned) as usize;
        let Block { packed, unpacked } = &self.blocks[index / BLOCK];
        let unpack = || decompress_to_vec_zlib_with_limit(&self.file[packed.clone()], BLOCK);
        let byte = unpacked.get_or_init(|| unpack().unwrap_or_default()).get(index % BLOCK)?;
        Some(byte.checked_sub(1).map_or(Verdict::Draw, Verdict::of_plies))
    }
}
