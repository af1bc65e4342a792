//! Finds which game a sheet is: by what it states, or else by what its moves suggest.

use qishe_rules::GameKind;

use super::game::{playok_size, plies, points};
use super::position;
use super::sheet::Sheet;
use super::words::Shape;
use crate::board::{Board, Move};
use crate::record::play_text;

/// The game that the sheet names or that its moves suggest. `previous` is the game before it.
pub(super) fn identify(
    sheet: &Sheet,
    wanted: Option<GameKind>,
    previous: Option<GameKind>,
) -> GameKind {
    stated(sheet).or(wanted).unwrap_or_else(|| suggested(sheet, previous))
}

fn stated(sheet: &Sheet) -> Option<GameKind> {
    let named = |name: &str| match name.to_ascii_lowercase().as_str() {
        "xiangqi" | "chinese chess" => Some(GameKind::Xiangqi),
        "gomoku" | "renju" => Some(GameKind::Gomoku),
        "othello" | "reversi" => Some(GameKind::Othello),
        _ => None,
    };
    let is_relative = sheet.moves().next().is_some_and(|(shape, _)| shape == Shape::Relative);
    (sheet.setup.as_ref().map(|setup| setup.game))
        .or_else(|| (is_relative || sheet.tag("Red").is_some()).then_some(GameKind::Xiangqi))
        .or_else(|| ["Game", "Variant"].iter().find_map(|tag| named(sheet.tag(tag)?)))
        .or_else(|| Some(position::read(sheet.tag("FEN")?)?.0.game))
        .or_else(|| playok_size(sheet).map(|_| GameKind::Gomoku))
}

fn suggested(sheet: &Sheet, previous: Option<GameKind>) -> GameKind {
    let opens = |game, moves: &[&str]| {
        let mut board = Board::usual(game);
        moves.iter().take_while(|text| play_text(&mut board, text, &mut Vec::new()).is_ok()).count()
    };
    let words: Vec<(Shape, &str)> = sheet.moves().take(40).collect();
    let first: Vec<&str> = plies(sheet).take(40).collect();
    if first.is_empty() {
        let unnamed =
            if sheet.tag("White").is_some() { GameKind::Othello } else { GameKind::Xiangqi };
        return previous.unwrap_or(unnamed);
    }
    let is_on_othello_board = first.iter().all(|text| Move::read(GameKind::Othello, text).is_ok());
    let othello_plies = opens(GameKind::Othello, &first);
    let is_pair =
        |&&(shape, text): &&(Shape, &str)| shape == Shape::Points && points(text).count() == 2;
    let is_named =
        |&&(shape, _): &&(Shape, &str)| matches!(shape, Shape::Relative | Shape::Algebraic);
    let pairs: Vec<String> = first.chunks(2).take(2).map(<[&str]>::concat).collect();
    let pairs: Vec<&str> = pairs.iter().map(String::as_str).collect();
    let is_run = words.first().is_some_and(|word| points(word.1).count() > 1);
    let opens_xiangqi =
        is_run && othello_plies < 2 && opens(GameKind::Xiangqi, &pairs) == pairs.len();
    let names_pieces = words.iter().filter(is_named).count() * 2 >= words.len();
    // The rest is weaker evidence, for games that go wrong early.
    let is_like_othello = match previous {
        Some(GameKind::Gomoku) => false,
        Some(GameKind::Othello) if is_on_othello_board => true,
        Some(GameKind::Xiangqi | GameKind::Othello) | None => {
            othello_plies >= 2 || (is_on_othello_board && (othello_plies > 0 || first.len() >= 30))
        }
    };
    let is_like_iccs = words.iter().filter(is_pair).count() * 2 > words.len()
        && first.iter().all(|text| text.starts_with(|c| matches!(c, 'a'..='i' | 'A'..='I')));
    let evidence = [
        (othello_plies >= 4, GameKind::Othello),
        (opens_xiangqi || names_pieces, GameKind::Xiangqi),
        (is_like_othello, GameKind::Othello),
        (is_like_iccs, GameKind::Xiangqi),
    ];
    evidence.into_iter().find(|&(holds, _)| holds).map_or(GameKind::Gomoku, |(_, game)| game)
}
