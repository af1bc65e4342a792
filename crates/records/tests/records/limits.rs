//! The limits on a record hold for readers and edits alike, and not for what is stored.

use qishe_records::{Cause, EditError, Format, MOST_MOVES, MOST_PLIES, MOST_TAGS, NodeId, Record};
use qishe_rules::{GameKind, Variant};
use serde_json::json;

use crate::reading::{only, summary, zip};

const TOO_LONG: Cause = Cause::TooManyPlies { limit: MOST_PLIES as u64 };

fn shuffle(plies: usize) -> Vec<&'static str> {
    ["h0g2", "h9g7", "g2h0", "g7h9"].into_iter().cycle().take(plies).collect()
}

fn record(plies: usize) -> Record {
    Record::new(Variant::new(GameKind::Xiangqi, None, None).unwrap(), None, shuffle(plies)).unwrap()
}

fn xiangqi_formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.serves(GameKind::Xiangqi))
}

#[test]
fn the_longest_line_is_read_in_every_format_and_a_longer_one_in_none() {
    let (longest, longer) = (record(MOST_PLIES), record(MOST_PLIES + 1));
    for format in xiangqi_formats() {
        let back = only(longest.write(format).unwrap().bytes).unwrap().record;
        assert_eq!(back.move_count(), MOST_PLIES, "{format}");
        assert_eq!(only(longer.write(format).unwrap().bytes).unwrap_err().cause, TOO_LONG);
    }
}

#[test]
fn a_million_plies_are_refused_and_the_next_game_is_read() {
    let moves = shuffle(1_000_000);
    for text in [
        moves.join(" "),
        moves.join("\n"),
        moves.concat(),
        json!({"game": "xiangqi", "moves": moves}).to_string(),
        format!("(;GM[4]RU[renju]{})", ";B[];W[]".repeat(500_000)),
    ] {
        assert_eq!(only(zip(&[("a", text.as_bytes())])).unwrap_err().cause, TOO_LONG);
    }
    let pgn = format!("[Red \"a\"]\n{} *\n\n[Red \"b\"]\n1. c3c4", moves.join(" "));
    assert_eq!(summary(&pgn), ["error 0 ", "c3c4"]);
}

#[test]
fn too_many_moves_or_tags_or_too_much_text_are_refused() {
    let tags: String = (0..600).map(|number| format!("[Tag{number} \"a\"]\n")).collect();
    let comment = |length| format!(";B[]C[{}];W[]", "a".repeat(length));
    for (text, cause) in [
        (
            format!("(;GM[4]{})", "(;B[aa])".repeat(MOST_MOVES + 1)),
            Cause::TooManyMoves { limit: 250_000 },
        ),
        (format!("{tags}1. h2e2"), Cause::TooManyTags { limit: 500 }),
        (format!("[Red \"{}\"] h2e2", "a".repeat(2001)), Cause::TextTooLong { limit: 2000 }),
        (format!("(;GM[4]{})", comment(100_001)), Cause::TextTooLong { limit: 100_000 }),
        (format!("(;GM[4]{})", comment(100_000).repeat(21)), Cause::TooMuchText { limit: 2 << 20 }),
    ] {
        assert_eq!(only(text).unwrap_err().cause, cause);
    }
}

#[test]
fn edits_stop_at_the_limits_and_what_they_made_can_be_read() {
    let mut record = record(MOST_PLIES);
    assert_eq!(record.add_moves(NodeId(MOST_PLIES), ["h0g2"]), Err(TOO_LONG.into()));
    let tags = (0..).take_while(|it| record.try_set_tag(&format!("Tag{it}"), "a").is_ok());
    assert_eq!(tags.count(), MOST_TAGS);
    let comment = "\"<".repeat(50_000);
    assert_eq!(
        (0..).take_while(|&it| record.set_comment(NodeId(it), &comment).is_ok()).count(),
        20
    );
    assert_eq!(record.check_limits(), Ok(()));
    for format in xiangqi_formats() {
        let back = only(record.write(format).unwrap().bytes);
        assert_eq!(back.map(|it| it.record.move_count()), Ok(MOST_PLIES), "{format}");
    }
}

#[test]
fn a_stored_record_past_the_limits_opens_and_can_be_cut_down() {
    let tags: serde_json::Map<_, _> =
        (0..600).map(|it| (format!("Tag{it}"), "ab".into())).collect();
    let stored = json!({"game": "xiangqi", "moves": shuffle(3000), "tags": tags,
        "comments": [{"node": 1, "text": "a".repeat(3 << 20)}]});
    let mut record: Record = serde_json::from_value(stored).unwrap();
    assert_eq!((record.move_count(), record.tags().count()), (3000, 600));
    assert_eq!(record.add_moves(NodeId(2996), shuffle(4)), Ok(NodeId(3000)));
    assert_eq!(record.try_set_tag("Tag1", "a"), Ok(()));
    assert_eq!(record.set_comment(NodeId(1), "short"), Ok(()));
    assert_eq!(record.delete(NodeId(2001)), Ok(NodeId(2000)));
}

#[test]
fn a_typed_date_may_be_vague_but_not_impossible() {
    let mut record = record(0);
    for (typed, kept) in [
        ("31 Jan 2024", "2024-01-31"),
        ("20世纪30年代", "20世纪30年代"),
        ("2023-2024", "2023-2024"),
    ] {
        record.try_set_tag("Date", typed).unwrap();
        assert_eq!(record.tag("Date"), Some(kept));
    }
    for typed in ["2024-02-30", "2024-13", "31/04/2024", "30 Feb 2024", "2023年2月29日"] {
        assert_eq!(record.try_set_tag("date", typed), Err(EditError::NoSuchDate(typed.into())));
    }
}
