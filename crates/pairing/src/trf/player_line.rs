//! A `001` line: one player, and their rounds.

use super::Problem;
use crate::{Bye, Entrant, Invalid, MOST_ROUNDS, Number, Outcome, Points, Side};

/// Where fields start and end, counted from 0.
const NAME_START: usize = 14;
const NAME_END: usize = 47;
const RATING_END: usize = 52;
const POINTS_START: usize = 80;
const POINTS_END: usize = 84;
const ROUNDS_START: usize = 91;
const ROUND_WIDTH: usize = 10;

pub(super) const NAME_WIDTH: usize = NAME_END - NAME_START;

pub(super) struct PlayerLine {
    pub(super) number: Number,
    pub(super) entrant: Entrant,
    pub(super) points: Option<Points>,
    pub(super) entries: Vec<Entry>,
}

/// One round of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Blank,
    Bye(Bye),
    /// A forfeit need not have a colour.
    Game {
        opponent: Number,
        side: Option<Side>,
        mark: Mark,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Pending,
    Played(Outcome),
    WonByForfeit,
    LostByForfeit,
}

impl PlayerLine {
    pub(super) fn read(text: &str) -> Result<PlayerLine, Problem> {
        if text.contains('\t') {
            return Err(Problem::Tabs);
        }
        let line: Vec<char> = text.chars().collect();
        let part = |from: usize, to: usize| -> String {
            line[from.min(line.len())..to.min(line.len())].iter().collect()
        };
        let digits = part(3, 9);
        let number = (starting_number(digits.trim()).ok())
            .ok_or_else(|| Problem::unreadable("a starting number in columns 5 to 8", &digits))?;

        let points_end = points_end(&line);
        let moved = |column: usize| (column + points_end).saturating_sub(POINTS_END);
        let name = part(NAME_START, moved(NAME_END)).trim().to_owned();
        let rating = part(moved(NAME_END), moved(RATING_END) + 1);
        let rating = match rating.split_whitespace().next().unwrap_or("0").parse::<u16>() {
            Ok(rating) => (rating > 0).then_some(rating),
            Err(_) => return Err(Problem::unreadable("a rating in columns 49 to 52", &rating)),
        };
        let points = part(moved(POINTS_START) - 1, points_end + 1);
        let points = (points.split_whitespace().last().map(str::parse).transpose())
            .map_err(|_| Problem::unreadable("points in columns 81 to 84", &points))?;
        let place = part(points_end + 1, moved(ROUNDS_START) - 1);
        if place.split_whitespace().count() > 1 || place.contains(char::is_alphabetic) {
            return Err(Problem::unreadable("a rank or nothing in columns 86 to 89", &place));
        }

        // Each round is taken with a column to spare on either side.
        let rounds = line.get(moved(ROUNDS_START) - 1..).unwrap_or_default().chunks(ROUND_WIDTH);
        if rounds.len() > MOST_ROUNDS {
            return Err(Invalid::TooManyRounds.into());
        }
        let entry = |(round, chars): (usize, &[char])| {
            let text: String = chars.iter().collect();
            Entry::read(&text.to_ascii_uppercase())
                .ok_or_else(|| Problem::Round { round, found: text.trim().to_owned() })
        };
        let entries = (1..).zip(rounds).map(entry).collect::<Result<_, _>>()?;
        let entrant = Entrant { name, rating, ..Entrant::default() };
        Ok(PlayerLine { number, entrant, points, entries })
    }

    pub(super) fn entry(&self, round: usize) -> Entry {
        self.entries.get(round).copied().unwrap_or(Entry::Blank)
    }
}

/// Programs pad a Chinese name by characters, by bytes or by width, and let a long name run over.
/// That moves all that follows it, so the line is measured from its points: its last decimal number.
fn points_end(line: &[char]) -> usize {
    // A name of 33 bytes may be only 11 characters.
    const EARLIEST: usize = POINTS_END - 2 * NAME_WIDTH / 3 - 1;
    let is_decimal = |word: &[char]| {
        word.iter().any(|it| matches!(it, '.' | ','))
            && word.iter().collect::<String>().parse::<Points>().is_ok()
    };
    let mut end = line.len();
    for word in line.rsplit(|it| it.is_whitespace()) {
        if end < EARLIEST {
            break;
        } else if is_decimal(word) {
            return end;
        }
        end = end.saturating_sub(word.len() + 1);
    }
    POINTS_END
}

pub(super) fn starting_number(word: &str) -> Result<Number, Problem> {
    (word.parse().ok().map(Number).filter(|number| number.is_valid()))
        .ok_or_else(|| Problem::unreadable("a starting number", word))
}

impl Entry {
    fn read(text: &str) -> Option<Entry> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_nobody = |word: &str| word.bytes().all(|byte| byte == b'0');
        match words[..] {
            [] => Some(Entry::Blank),
            [nobody, "-"] if is_nobody(nobody) => Some(Entry::Bye(Bye::Zero)),
            [nobody, "-" | "W" | "B", mark] if is_nobody(nobody) => Entry::bye(mark),
            [nobody, mark @ ("U" | "F" | "H" | "Z")] if is_nobody(nobody) => Entry::bye(mark),
            ["-", mark] | [mark @ ("U" | "F" | "H" | "Z" | "-")] => Entry::bye(mark),
            [opponent, mark @ ("+" | "-")] => Entry::game(opponent, "-", mark),
            [opponent, colour] => Entry::game(opponent, colour, ""),
            [opponent, colour, mark] => Entry::game(opponent, colour, mark),
            _ => None,
        }
    }

    /// Older programs mark a bye as they would a game.
    fn bye(mark: &str) -> Option<Entry> {
        Some(Entry::Bye(match mark {
            "U" | "+" | "1" => Bye::Allocated,
            "F" => Bye::Full,
            "H" | "=" | "½" => Bye::Half,
            "Z" | "-" | "0" => Bye::Zero,
            _ => return None,
        }))
    }

    fn game(opponent: &str, colour: &str, mark: &str) -> Option<Entry> {
        let mark = match mark {
            "" | "*" | "?" => Mark::Pending,
            "1" | "W" => Mark::Played(Outcome::Win),
            "=" | "½" | "D" => Mark::Played(Outcome::Draw),
            "0" | "L" => Mark::Played(Outcome::Loss),
            "+" => Mark::WonByForfeit,
            "-" => Mark::LostByForfeit,
            _ => return None,
        };
        let side = match (colour, mark) {
            ("W", _) => Some(Side::First),
            ("B", _) => Some(Side::Second),
            ("-", Mark::WonByForfeit | Mark::LostByForfeit) => None,
            _ => return None,
        };
        Some(Entry::Game { opponent: starting_number(opponent).ok()?, side, mark })
    }
}
