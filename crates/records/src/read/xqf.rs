//! XQF, the binary format of XQStudio. Versions after 10 scramble the pieces and the moves.

use encoding_rs::GB18030;
use qishe_rules::xiangqi::Square;
use qishe_rules::{GameKind, Side};

use super::draft::{Draft, Preorder, Written, number, take};
use crate::layout::PIECE_ORDER;
use crate::layout::xqf::{
    FIRST_MOVER, LENGTH, PIECES, PLAIN_VERSION, POINT_OFFSETS, RESULT, RESULTS, TEXTS,
};
use crate::problem::Fault;
use crate::tree::ROOT;

/// The format masks this text with the header's keys to scramble the moves.
const KEY_TEXT: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

pub(super) fn is_xqf(head: &[u8]) -> bool {
    matches!(head, [b'X', b'Q', 1..=31, ..]) && (head.len() < 16 || head.contains(&0))
}

/// What a scrambled file has added to each kind of value.
#[derive(Default)]
struct Keys {
    piece: u8,
    points: [u8; 2],
    comment_length: usize,
    stream: [u8; 32],
}

impl Keys {
    fn of(header: &[u8]) -> Keys {
        let (mask, ors, seeds) = (header[3], &header[8..12], &header[12..16]);
        let derive =
            |seed: u8, factor: u8| ((u32::from(seed).pow(2) * 54 + 221) * u32::from(factor)) as u8;
        let piece = derive(seeds[1], seeds[1]);
        let from = derive(seeds[2], piece);
        Keys {
            piece,
            points: [from, derive(seeds[3], from)],
            comment_length: number(&[seeds[1], seeds[0]]) % 32_000 + 767,
            stream: std::array::from_fn(|at| KEY_TEXT[at] & (seeds[at % 4] & mask | ors[at % 4])),
        }
    }
}

struct Node<'a> {
    points: [u8; 2],
    has_child: bool,
    has_sibling: bool,
    comment: &'a [u8],
}

fn node<'a>(body: &mut &'a [u8], scrambled: bool, keys: &Keys) -> Result<Node<'a>, Fault> {
    let bytes = take(body, 4)?;
    let has = |mask: u8| bytes[2] & mask != 0;
    let (child, sibling) = if scrambled { (0x80, 0x40) } else { (0xF0, 0x0F) };
    let length = if !scrambled || has(0x20) { number(take(body, 4)?) } else { 0 };
    Ok(Node {
        points: [0, 1]
            .map(|at| bytes[at].wrapping_sub(POINT_OFFSETS[at]).wrapping_sub(keys.points[at])),
        has_child: has(child),
        has_sibling: has(sibling),
        comment: take(body, length.saturating_sub(keys.comment_length))?,
    })
}

fn square(point: u8) -> Option<Square> {
    Square::new((point / 10) as i8, (point % 10) as i8)
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Draft<'static>, Fault> {
    let header = take(&mut bytes, LENGTH)?;
    let (version, scrambled) = (header[2], header[2] > PLAIN_VERSION);
    let keys = if scrambled { Keys::of(header) } else { Keys::default() };
    let stream = keys.stream.iter().cycle();
    let body: Vec<u8> =
        bytes.iter().zip(stream).map(|(byte, &key)| byte.wrapping_sub(key)).collect();
    let mut body = &body[..];

    let mut draft = Draft::usual(GameKind::Xiangqi);
    let decode = |text| GB18030.decode_without_bom_handling(text).0;
    for (tag, at, size) in TEXTS {
        let text = &header[at + 1..][..usize::from(header[at]).min(size - 1)];
        // A text that filled its field may stop in the middle of a character.
        draft.tags.add(tag, decode(text).trim_end_matches('\u{FFFD}'));
    }
    draft.tags.add("Result", RESULTS.get(usize::from(header[RESULT])).unwrap_or(&""));

    let root = node(&mut body, scrambled, &keys)?;
    draft.comment(ROOT, &decode(root.comment));
    // A file of only a position may say that moves follow.
    let mut order = Preorder::new(root.has_child && !body.is_empty());
    while let Some(parent) = order.parent() {
        let Node { points: [from, to], has_child, has_sibling, comment } =
            node(&mut body, scrambled, &keys)?;
        let at = draft.push(parent, Written::xiangqi(square(from), square(to)))?;
        draft.comment(at, &decode(comment));
        order.advance(at, has_child, has_sibling);
    }

    let mut points = header[PIECES..][..32].to_vec();
    if version >= 12 {
        points.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    let placed =
        |(point, letter): (&u8, char)| Some((square(point.wrapping_sub(keys.piece))?, letter));
    let mover = if header[FIRST_MOVER] == 1 { Side::Second } else { Side::First };
    draft.set_pieces(points.iter().zip(PIECE_ORDER.chars()).filter_map(placed), mover)?;
    Ok(draft)
}
