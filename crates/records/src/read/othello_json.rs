//! The JSON of two Othello programs: Othello Quest's games, and those that Egaroucid saves.

use qishe_rules::othello::Square;
use qishe_rules::{GameKind, Side, Variant};
use serde_json::Value;

use super::draft::{Draft, Written};
use super::judge::{Judged, judge};
use super::moves::points;
use crate::board::{Board, Move};
use crate::tree::ROOT;
use crate::{Cause, GameResult};

/// How Othello Quest says that a game ended, each with its `Termination`.
const ENDINGS: [(&str, &str); 3] =
    [("RESIGN", "resignation"), ("TIMEUP", "timeout"), ("DISCONNECT", "disconnection")];

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

pub(super) fn quest(game: &Value) -> Judged {
    let position = &game["position"];
    let entries = position["moves"].as_array().ok_or(Cause::NotARecord.about("JSON"))?;
    // The same site serves Go, Shogi and others in the same form.
    let kind = text(&game["gtype"]);
    if !(kind.is_empty() || kind.starts_with("reversi"))
        || position["size"].as_u64().is_some_and(|size| size != 8)
    {
        return Err(Cause::Unsupported.about(&format!("Quest {kind}")));
    }
    let mut draft = Draft::usual(GameKind::Othello);
    for (index, colour) in ["Black", "White"].into_iter().enumerate() {
        let player = &game["players"][index];
        draft.tags.add(colour, text(&player["name"]));
        draft.tags.add(colour, text(&player["id"]));
        if let Some(rating) = player["oldR"].as_f64() {
            draft.tags.add(&format!("{colour}Elo"), &format!("{rating:.0}"));
        }
    }
    draft.tags.add("Date", text(&game["created"]));
    let opening = text(&position["startPos"]).split([' ', ',']).flat_map(points);
    let played =
        entries.iter().map(|entry| text(&entry["m"])).filter(|mv| !matches!(*mv, "" | "-"));
    draft.push_line(ROOT, opening.chain(played).map(Written::Text))?;

    let (mut record, warnings) = judge(&draft)?;
    // `LOSE:RESIGN` speaks of the side that is to move.
    let status = entries.iter().rev().find_map(|entry| entry["s"].as_str());
    if let Some((verdict @ ("WIN" | "LOSE"), how)) =
        status.unwrap_or(text(&game["finalStatus"])).split_once(':')
        && let Some((_, termination)) = ENDINGS.iter().find(|(name, _)| *name == how)
    {
        let mut end = record.start.clone();
        record.tree.main_line().for_each(|mv| end.play(mv));
        let mover = if end.must_pass() { !end.turn() } else { end.turn() };
        let winner = if verdict == "WIN" { mover } else { !mover };
        record.set_tag("Result", GameResult::Win(winner).as_str());
        record.set_tag("Termination", termination);
    }
    Ok((record, warnings))
}

/// Each position is under its number of discs, with the move that led to it. Bits and moves
/// count from h8.
pub(super) fn egaroucid(game: &Value) -> Judged {
    let mut positions = (0..=64).filter_map(|discs| game.get(discs.to_string()));
    let first = positions.next().ok_or(Cause::Truncated)?;
    let discs = |name| {
        let bits = first[name].as_u64().or(first[name].as_i64().map(|bits| bits as u64));
        let bits = bits.or(text(&first[name]).parse().ok());
        bits.map(u64::reverse_bits).ok_or_else(|| Cause::Malformed.about(name))
    };
    let mover = if first["player"] == 1 { Side::Second } else { Side::First };
    let letter = |side| if side == Side::First { 'X' } else { 'O' };
    let holders = [(discs("board_player")?, mover), (discs("board_opponent")?, !mover)];
    let square =
        |at: u32| holders.iter().find(|it| it.0 >> at & 1 == 1).map_or('-', |it| letter(it.1));
    let start = format!("{} {}", (0..64).map(square).collect::<String>(), letter(mover));

    let mut draft = Draft::new(Board::new(Variant::Othello, Some(&start))?);
    for (name, tag) in [("black_player", "Black"), ("white_player", "White"), ("date", "Date")] {
        draft.tags.add(tag, text(&game[name]));
    }
    draft.comment(ROOT, text(&game["memo"]));
    let written = |position: &Value| {
        let index = position["policy"].as_u64().and_then(|policy| 63u64.checked_sub(policy));
        let square = index.and_then(|index| Square::new(index as u8 % 8, index as u8 / 8));
        square.map_or(Written::OffBoard, |square| Written::Move(Move::Disc(square)))
    };
    draft.push_line(ROOT, positions.map(written))?;
    judge(&draft)
}
