//! From a file's lines to an event. Each game is on two lines, which must agree.

use std::collections::BTreeMap;

use super::player_line::{Entry, Mark, PlayerLine};
use super::settings::{List, ListKind, Settings};
use super::{LARGEST_FILE, Problem, ReadError, Report};
use crate::swiss::Options;
use crate::{
    Board, Bye, Crosstable, Event, GameResult, Invalid, MOST_ENTRANTS, Number, Outcome, Points,
    Round, Side,
};

/// Each with the number of its line.
type Players = BTreeMap<Number, (usize, PlayerLine)>;

pub fn read(text: &str) -> Result<Report, ReadError> {
    let (mut players, settings) = lines(text)?;
    let is_paired =
        |entry: &Entry| matches!(entry, Entry::Game { .. } | Entry::Bye(Bye::Allocated));
    let last_paired = players.values().filter_map(|(_, it)| it.entries.iter().rposition(is_paired));
    let paired = last_paired.max().map_or(0, |last| last + 1);
    let mut keep_apart = Vec::new();
    for list in &settings.lists {
        apply(list, &mut players, paired).map_err(|problem| problem.at(list.line))?;
        keep_apart.extend(matches!(list.kind, ListKind::KeptApart).then(|| list.numbers.clone()));
    }

    let event = Event {
        scoring: settings.scoring(),
        entrants: players.iter().map(|(&number, (_, it))| (number, it.entrant.clone())).collect(),
        rounds: (0..paired).map(|index| round(&players, index)).collect::<Result<_, _>>()?,
        ..Event::default()
    };
    check_points(&Crosstable::new(&event).map_err(Problem::from)?, &players)?;
    let top_seed = settings.top_seed.or_else(|| top_seed(&players)).unwrap_or_default();
    let options = Options { rounds: settings.rounds, top_seed, keep_apart, ..Options::default() };
    Ok(Report { name: settings.name, event, options, next: round(&players, paired)? })
}

fn lines(text: &str) -> Result<(Players, Settings), ReadError> {
    if text.len() > LARGEST_FILE {
        return Err(Problem::TooLarge.into());
    }
    let (mut players, mut settings) = (Players::new(), Settings::default());
    let text: String = text.replace("\r\n", "\n").chars().filter_map(plain).collect();
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        let text = text.trim();
        let (code, rest) = text.split_at(text.ceil_char_boundary(3));
        if code == "001" {
            add(&mut players, line, text)
        } else if is_players_line_without_code(code, text) {
            Err(Problem::NoCode)
        } else {
            settings.read(line, &code.to_ascii_uppercase(), rest)
        }
        .map_err(|problem| problem.at(line))?;
    }
    if players.is_empty() {
        return Err(Problem::NoPlayers.into());
    }
    if let Some((stated, line)) = settings.players.filter(|it| it.0 > players.len()) {
        return Err(Problem::Missing { stated, counted: players.len() }.at(line));
    }
    if let Some(line) = settings.seeds_by_line
        && !players.values().is_sorted_by_key(|(line, _)| line)
    {
        return Err(Problem::Unsupported("seeding in another order than by number").at(line));
    }
    Ok((players, settings))
}

/// Undoes what a word processor or a Chinese input method does to digits, spaces and dashes.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0' => None,
        '\u{a0}' | '\u{3000}' => Some(' '),
        '–' | '−' | '－' => Some('-'),
        '０'..='９' | '＋' | '．' | '＝' => char::from_u32(u32::from(character) - 0xfee0),
        _ => Some(character),
    }
}

/// To pass over such a line would leave a player out of the first round without a word.
fn is_players_line_without_code(code: &str, text: &str) -> bool {
    let is_code = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_digit());
    let is_one = |word: &str| word.trim_start_matches(['0', 'O', 'o']) == "1";
    let mut words = text.split_whitespace();
    !is_code
        && words.next().is_some_and(is_one)
        && words.next().is_some_and(|word| word.parse::<u16>().is_ok())
}

fn add(players: &mut Players, line: usize, text: &str) -> Result<(), Problem> {
    let player = PlayerLine::read(text)?;
    let number = player.number;
    match players.insert(number, (line, player)) {
        Some((other_line, _)) => Err(Problem::SameNumber { number, other_line }),
        None if players.len() > MOST_ENTRANTS => Err(Invalid::TooManyEntrants.into()),
        None => Ok(()),
    }
}

fn apply(list: &List, players: &mut Players, paired: usize) -> Result<(), Problem> {
    for &number in &list.numbers {
        let (_, player) = players.get_mut(&number).ok_or(Problem::Unknown(number))?;
        match &list.kind {
            ListKind::Team(team) => player.entrant.team = Some(team.clone()),
            ListKind::KeptApart => {}
            &ListKind::Bye(bye, round) => {
                let round = round.unwrap_or(paired + 1);
                player.entries.resize(round.max(player.entries.len()), Entry::Blank);
                match &mut player.entries[round - 1] {
                    Entry::Game { .. } => return Err(Problem::ByeAndGame { round, number }),
                    Entry::Bye(_) => {}
                    blank @ Entry::Blank => *blank = Entry::Bye(bye),
                }
            }
        }
    }
    Ok(())
}

fn round(players: &Players, index: usize) -> Result<Round, ReadError> {
    let mut round = Round::default();
    for (&number, (line, player)) in players {
        match player.entry(index) {
            Entry::Blank => {}
            Entry::Bye(bye) => round.byes.push((number, bye)),
            Entry::Game { opponent, side, mark } => {
                let board = board(players, index, [number, opponent], side, mark);
                let board = board.map_err(|problem| problem.at(*line))?;
                round.boards.extend((board.first == number).then_some(board));
            }
        }
    }
    Ok(round)
}

/// From one player's entry, and the opponent's.
fn board(
    players: &Players,
    index: usize,
    [number, opponent]: [Number; 2],
    side: Option<Side>,
    mark: Mark,
) -> Result<Board, Problem> {
    let round = index + 1;
    if number == opponent {
        return Err(Problem::OwnOpponent { round, number });
    }
    let (other_line, other) = players.get(&opponent).ok_or(Problem::Unknown(opponent))?;
    let disagree = |what| Problem::Disagree { round, opponent, other_line: *other_line, what };
    let (other_side, other_mark) = match other.entry(index) {
        Entry::Game { opponent, side, mark } if opponent == number => (side, mark),
        Entry::Game { .. } => return Err(disagree("another opponent")),
        Entry::Blank | Entry::Bye(_) => return Err(disagree("no game")),
    };
    if side.is_some() && side == other_side {
        return Err(disagree("the same colour"));
    }
    let (mut board, marks) = match side.or(other_side.map(Side::other)) {
        Some(Side::First) => (Board::new(number, opponent), [mark, other_mark]),
        None if number < opponent => (Board::new(number, opponent), [mark, other_mark]),
        Some(Side::Second) | None => (Board::new(opponent, number), [other_mark, mark]),
    };
    let forfeit = |winner| Some(GameResult::Forfeit { winner });
    board.results.extend(match marks {
        [Mark::Pending, Mark::Pending] => None,
        [Mark::WonByForfeit, Mark::LostByForfeit] => forfeit(Some(Side::First)),
        [Mark::LostByForfeit, Mark::WonByForfeit] => forfeit(Some(Side::Second)),
        [Mark::LostByForfeit, Mark::LostByForfeit] => forfeit(None),
        // An arbiter may give less than the whole point, but not more.
        [Mark::Played(a), Mark::Played(b)] if a == Outcome::Loss || b == Outcome::Loss => {
            Some(GameResult::played(a, b))
        }
        [Mark::Played(Outcome::Draw), Mark::Played(Outcome::Draw)] => Some(GameResult::DRAW),
        _ => return Err(disagree("a result that does not fit")),
    });
    Ok(board)
}

/// Points that differ from the results mean a slip in one of them, or a scoring that is not given.
/// They may or may not include byes in the rounds to come.
fn check_points(table: &Crosstable<'_>, players: &Players) -> Result<(), ReadError> {
    for (row, (line, player)) in table.rows().iter().zip(players.values()) {
        let to_come = player.entries.iter().skip(row.cells.len()).map(|entry| match entry {
            Entry::Bye(bye) => table.event().scoring.of_bye(*bye),
            Entry::Blank | Entry::Game { .. } => Points::ZERO,
        });
        let mut totals =
            [Points::ZERO].into_iter().chain(to_come).scan(row.points, |total, more| {
                *total += more;
                Some(*total)
            });
        if let Some(stated) = player.points.filter(|&stated| totals.all(|total| total != stated)) {
            return Err(Problem::Points { stated, counted: row.points }.at(*line));
        }
    }
    Ok(())
}

/// As the first round shows it: colours alternate down the seeds who were paired.
fn top_seed(players: &Players) -> Option<Side> {
    let sides = players.values().filter_map(|(_, player)| match player.entry(0) {
        Entry::Game { side, .. } => Some(side),
        Entry::Bye(Bye::Allocated) => Some(None),
        Entry::Blank | Entry::Bye(_) => None,
    });
    sides.enumerate().find_map(|(seed, side)| Some(side?.after_changes(seed)))
}
