//! CCBridge's record (CBR) and its library of records (CBL).

use std::io::{self, Read};

use encoding_rs::UTF_16LE;
use qishe_rules::xiangqi::Square;
use qishe_rules::{GameKind, Side};

use super::draft::{Draft, Preorder, Written, number, take};
use super::games::{Games, Stop};
use crate::Cause;
use crate::layout::xqf::RESULTS;
use crate::problem::Fault;
use crate::tree::ROOT;

const RECORD_MARK: &[u8] = b"CCBridge Record\0";
const LIBRARY_MARK: &[u8] = b"CCBridgeLibrary\0";
const LIBRARY_HEADER: u64 = 66_624;
const INDEX_ENTRY: u64 = 276;
/// A library gives each record a whole number of these.
const SLOT: u64 = 4096;

const HEADER: usize = 2214;
const VERSION: usize = 19;
/// Where version 1 lacks the fields that version 2 added, and the size of each gap.
const NEW_FIELDS: ([usize; 2], usize) = ([52, 1396], 128);
const RESULT: usize = 2076;
const FIRST_MOVER: usize = 2112;
const BOARD: usize = 2120;
/// Each text's tag, offset and size. What follows a text's closing zero is left-over memory.
const TEXTS: [(&str, usize, usize); 20] = [
    ("Title", 180, 128),
    ("Source", 564, 64),
    ("Event", 692, 64),
    ("Round", 756, 64),
    ("Group", 820, 32),
    ("Board", 852, 32),
    ("Date", 884, 64),
    ("Site", 948, 64),
    ("TimeControl", 1012, 64),
    ("Red", 1076, 64),
    ("RedTeam", 1140, 64),
    ("RedTime", 1204, 64),
    ("RedElo", 1268, 32),
    ("Black", 1300, 64),
    ("BlackTeam", 1364, 64),
    ("BlackTime", 1428, 64),
    ("BlackElo", 1492, 32),
    ("Annotator", 1652, 64),
    ("Author", 1780, 64),
    ("Termination", 2080, 32),
];

const LAST_IN_LINE: u8 = 1;
const HAS_SIBLING: u8 = 2;
const HAS_COMMENT: u8 = 4;

pub(super) fn is_ccbridge(head: &[u8]) -> bool {
    head.starts_with(RECORD_MARK) || head.starts_with(LIBRARY_MARK)
}

pub(super) fn read(source: &mut dyn Read, limit: u64, games: &mut Games) -> Result<(), Stop> {
    let mut record = Vec::new();
    source.take(64).read_to_end(&mut record)?;
    if record.starts_with(LIBRARY_MARK) {
        let slots = number(record.get(60..64).ok_or(Cause::Truncated)?) as u64;
        let preamble = LIBRARY_HEADER - 64 + slots * INDEX_ENTRY;
        if io::copy(&mut source.take(preamble), &mut io::sink())? < preamble {
            return Err(Cause::Truncated.into());
        }
        record.clear();
    }
    let mut slot = Vec::new();
    loop {
        let ended = source.take(SLOT).read_to_end(&mut slot)? == 0;
        if (ended || slot.starts_with(RECORD_MARK)) && !record.is_empty() {
            games.give(read_record(&record))?;
            record.clear();
        }
        if ended {
            return Ok(());
        }
        if slot.starts_with(RECORD_MARK) || !record.is_empty() {
            record.extend(&slot);
        }
        slot.clear();
        if record.len() as u64 > limit {
            return Err(Cause::TooLarge { limit }.into());
        }
    }
}

fn text(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).take_while(|unit| *unit != [0, 0]).count();
    UTF_16LE.decode_without_bom_handling(&bytes[..units * 2]).0.into_owned()
}

/// Points count along each rank from Black's side.
fn square(point: u8) -> Option<Square> {
    Square::new((point % 9) as i8, 9 - (point / 9) as i8)
}

fn comment(bytes: &mut &[u8], flags: u8) -> Result<String, Fault> {
    let length = if flags & HAS_COMMENT != 0 { number(take(bytes, 4)?) } else { 0 };
    take(bytes, length).map(text)
}

fn read_record(mut bytes: &[u8]) -> Result<Draft<'static>, Fault> {
    let is_first_version = bytes.get(VERSION) == Some(&1);
    let header = &if is_first_version {
        let old = take(&mut bytes, HEADER - 2 * NEW_FIELDS.1)?;
        let ([first, second], blank) = (NEW_FIELDS.0, &[0; NEW_FIELDS.1][..]);
        [&old[..first], blank, &old[first..second], blank, &old[second..]].concat()
    } else {
        take(&mut bytes, HEADER)?.to_vec()
    };
    // Version 1 gives a move's points as a file and a rank of four bits each.
    let point = |at: u8| match is_first_version {
        true => Square::new((at >> 4) as i8, 9 - (at & 15) as i8),
        false => square(at),
    };
    let mut draft = Draft::usual(GameKind::Xiangqi);
    for (tag, at, size) in TEXTS {
        draft.tags.add(tag, &text(&header[at..at + size]));
    }
    draft.tags.add("Result", RESULTS.get(usize::from(header[RESULT])).unwrap_or(&""));

    let flags = take(&mut bytes, 4)?[0];
    draft.comment(ROOT, &comment(&mut bytes, flags)?);
    let mut order = Preorder::new(flags & LAST_IN_LINE == 0);
    while let Some(parent) = order.parent() {
        let node = take(&mut bytes, 4)?;
        let at = draft.push(parent, Written::xiangqi(point(node[2]), point(node[3])))?;
        draft.comment(at, &comment(&mut bytes, node[0])?);
        order.advance(at, node[0] & LAST_IN_LINE == 0, node[0] & HAS_SIBLING != 0);
    }

    let placed = |(point, &code): (u8, &u8)| {
        let letters = ["RNBAKCP", "rnbakcp"].get(usize::from(code >> 4).checked_sub(1)?)?;
        square(point).zip(letters.chars().nth(usize::from(code & 15).checked_sub(1)?))
    };
    let mover = if header[FIRST_MOVER] == 2 { Side::Second } else { Side::First };
    draft.set_pieces((0..90).zip(&header[BOARD..]).filter_map(placed), mover)?;
    Ok(draft)
}
