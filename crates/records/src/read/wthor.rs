//! WTHOR, the French federation's Othello database: a file of games for each year, and two files
//! of the names that the games refer to by number.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use qishe_rules::GameKind;
use qishe_rules::othello::Square;

use super::draft::{Draft, Written, number};
use super::games::{Games, Stop};
use crate::Cause;
use crate::board::Move;
use crate::tree::ROOT;

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

#[derive(Debug, Default)]
pub(super) struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

/// The format has no mark, but begins with the date of writing: century, year, month and day.
pub(super) fn is_wthor(head: &[u8]) -> bool {
    matches!(head, [19..=21, 0..=199, 0..=12, 0..=31, _, _, _, 0, ..]) && head.len() >= HEADER
}

pub(super) fn read(
    source: &mut dyn Read,
    names: &mut Names,
    games: &mut Games,
) -> Result<(), Stop> {
    let mut source = BufReader::new(source);
    let mut header = [0; HEADER];
    source.read_exact(&mut header)?;
    let [game_count, name_count, year] = [4..8, 8..10, 10..12].map(|at| number(&header[at]));
    if game_count == 0 && name_count > 0 {
        games.served = true;
        return names.read(&mut source, name_count);
    }
    if !matches!(header[12..14], [0 | 8, 0]) {
        return Err(Cause::Unsupported.about("WTHOR other than 8×8 games").into());
    }
    let mut count = 0;
    let mut game = [0; GAME];
    while count < game_count || !source.fill_buf()?.is_empty() {
        source.read_exact(&mut game)?;
        let mut draft = draft(&game, year, names)?;
        if count == 0 && (names.players.is_empty() || names.tournaments.is_empty()) {
            draft.warn_once(Cause::NamesMissing);
        }
        games.give(Ok(draft))?;
        count += 1;
    }
    Ok(())
}

impl Names {
    /// Only the width of an entry tells the players' file from the tournaments'.
    fn read(&mut self, source: &mut dyn Read, count: usize) -> Result<(), Stop> {
        let mut bytes = Vec::new();
        source.take((count * TOURNAMENT) as u64).read_to_end(&mut bytes)?;
        let (list, width) = match bytes.len() / count {
            PLAYER => (&mut self.players, PLAYER),
            TOURNAMENT => (&mut self.tournaments, TOURNAMENT),
            _ => return Err(Cause::Truncated.into()),
        };
        let name = |entry: &[u8]| {
            let name = entry.split(|&byte| byte == 0).next().unwrap_or_default();
            WINDOWS_1252.decode_without_bom_handling(name).0.into_owned()
        };
        *list = bytes.chunks_exact(width).map(name).collect();
        Ok(())
    }
}

fn draft(game: &[u8; GAME], year: usize, names: &Names) -> Result<Draft<'static>, Cause> {
    let mut draft = Draft::usual(GameKind::Othello);
    let lists =
        [("Event", &names.tournaments), ("Black", &names.players), ("White", &names.players)];
    for ((tag, list), index) in lists.into_iter().zip(game.chunks(2)) {
        draft.tags.add(tag, list.get(number(index)).map_or("", String::as_str));
    }
    if year > 0 {
        draft.tags.add("Date", &year.to_string());
    }
    if let black @ ..=64 = game[6] {
        draft.tags.add("Result", &format!("{black}-{}", 64 - black));
    }
    let written = |&point: &u8| {
        let square = Square::new((point % 10).wrapping_sub(1), (point / 10).wrapping_sub(1));
        square.map_or(Written::OffBoard, |square| Written::Move(Move::Disc(square)))
    };
    draft.push_line(ROOT, game[8..].iter().filter(|&&point| point != 0).map(written))?;
    Ok(draft)
}
