//! The library of CCBridge 2, which also ends in CBL. It is in GBK, and usually under zlib.

use std::io::{self, Read};

use encoding_rs::GB18030;
use flate2::read::ZlibDecoder;
use qishe_rules::xiangqi::Square;
use qishe_rules::{GameKind, Side};

use super::draft::{Draft, Written, number, take};
use super::games::{Games, LimitedReader, Stop};
use crate::Cause;
use crate::layout::PIECE_ORDER;
use crate::layout::xqf::RESULTS;
use crate::problem::Fault;
use crate::tree::ROOT;

/// The mark, then the version, the level of compression and the length of the rest, unpacked.
const HEADER: usize = 20;
const VERSION: u8 = 0x15;
/// When a library or a record was made, and when it was last changed.
const TWO_TIMES: usize = 38;

/// How many bytes the library says that it unpacks to, if `head` is one.
pub(super) fn unpacked_bytes(head: &[u8]) -> Option<u64> {
    let header = head.get(..HEADER)?.strip_prefix(b"CCBridge")?;
    (header[1..4] == [0; 3]).then(|| number(&header[8..]) as u64)
}

pub(super) fn read(source: &mut dyn Read, limit: u64, games: &mut Games) -> Result<(), Stop> {
    let mut header = [0; HEADER];
    source.read_exact(&mut header)?;
    if header[8] != VERSION {
        return Err(Cause::Unsupported.about(&format!("CBL version {:X}", header[8])).into());
    }
    let body: Box<dyn Read> =
        if header[12] == 0 { Box::new(source) } else { Box::new(ZlibDecoder::new(source)) };
    let stated = unpacked_bytes(&header).unwrap_or(0);
    let body = &mut LimitedReader::new(body, stated, Cause::Malformed);

    // Its name, source, a spare text, its maker and their address.
    (0..5).try_for_each(|_| skip_text(body))?;
    body.read_exact(&mut [0; TWO_TIMES])?;
    let count = next_number(body)?;
    skip_text(body)?;
    for _ in 0..count {
        // A record's length counts its own four bytes.
        let length = next_number(body)?.checked_sub(4).ok_or(Cause::Malformed)?;
        if length > limit {
            return Err(Cause::TooLarge { limit }.into());
        }
        let mut record = Vec::new();
        if (body.take(length).read_to_end(&mut record)? as u64) < length {
            return Err(Cause::Truncated.into());
        }
        games.give(draft(&record))?;
    }
    Ok(())
}

fn next_number(source: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 4];
    source.read_exact(&mut bytes).map(|()| number(&bytes) as u64)
}

fn skip_text(source: &mut impl Read) -> io::Result<()> {
    let length = next_number(source)?;
    io::copy(&mut source.take(length), &mut io::sink()).map(drop)
}

fn text(bytes: &mut &[u8]) -> Result<String, Fault> {
    let length = number(take(bytes, 4)?);
    Ok(GB18030.decode_without_bom_handling(take(bytes, length)?).0.into_owned())
}

/// Sets each tag from the next text. An empty name passes one over.
fn add_tags(draft: &mut Draft, bytes: &mut &[u8], tags: &[&str]) -> Result<(), Fault> {
    tags.iter().try_for_each(|tag| text(bytes).map(|value| draft.tags.add(tag, &value)))
}

/// A file from the left and a rank from the top, four bits each.
fn square(point: u8) -> Option<Square> {
    Square::new((point >> 4) as i8, 9 - (point & 15) as i8)
}

fn draft(mut record: &[u8]) -> Result<Draft<'static>, Fault> {
    let bytes = &mut record;
    let mut draft = Draft::usual(GameKind::Xiangqi);
    let (points, _kind) = (take(bytes, 32)?, take(bytes, 4)?);
    add_tags(&mut draft, bytes, &["Event"])?;
    let _first_number = take(bytes, 4)?;
    add_tags(&mut draft, bytes, &["Title", "Source", "", "Site", "Date", "Red", "Black"])?;
    draft.tags.add("Result", RESULTS.get(number(take(bytes, 4)?)).unwrap_or(&""));
    add_tags(&mut draft, bytes, &["Annotator", "", "Author", ""])?;
    draft.comment(ROOT, &text(bytes)?.replace("||", "\n"));
    let mover = if take(bytes, 1 + TWO_TIMES)?[0] == 0 { Side::Second } else { Side::First };

    // A move is its ply, two points and its notation. A ply that comes again begins a variation.
    let count = number(take(bytes, 4)?);
    let moves = take(bytes, count.saturating_mul(6))?;
    let first = moves.get(..2).map_or(0, number);
    let comments = GB18030.decode_without_bom_handling(bytes).0;
    let mut comments = comments.split("\r\n");
    let mut path = vec![ROOT];
    for mv in moves.chunks_exact(6) {
        let before = number(&mv[..2]).checked_sub(first).filter(|&plies| plies < path.len());
        let before = before.ok_or(Cause::Malformed)?;
        let at = draft.push(path[before], Written::xiangqi(square(mv[2]), square(mv[3])))?;
        draft.comment(at, &comments.next().unwrap_or_default().replace("||", "\n"));
        path.truncate(before + 1);
        path.push(at);
    }

    // The pieces' points count from 1, and 0 is off the board.
    let placed = |(point, letter): (&u8, char)| Some((square(point.checked_sub(0x11)?)?, letter));
    draft.set_pieces(points.iter().zip(PIECE_ORDER.chars()).filter_map(placed), mover)?;
    Ok(draft)
}
