//! Small events, written out.

use qishe_pairing::{Board, Bye, Entrant, Event, GameResult, Number, Round, Side};

/// Each round is a list of `1>2` (1 moved first and won), `1<2`, `1=2`, `1+2` (1 won by forfeit),
/// `1x2` (neither came), `1?2` (no result yet), and byes such as `3U` and `3H`.
pub(crate) fn event(players: u16, rounds: &[&str]) -> Event {
    let entrant = |it| (Number(it), Entrant { name: format!("Player {it}"), ..Entrant::default() });
    let rounds = rounds.iter().copied().map(round).collect();
    Event { entrants: (1..=players).map(entrant).collect(), rounds, ..Event::default() }
}

pub(crate) fn round(text: &str) -> Round {
    let mut round = Round::default();
    for word in text.split_whitespace() {
        let at = word.find(|it: char| !it.is_ascii_digit()).unwrap();
        let first = Number(word[..at].parse().unwrap());
        let board = |results: &[GameResult]| Board {
            first,
            second: Number(word[at + 1..].parse().unwrap()),
            results: results.to_vec(),
        };
        match &word[at..=at] {
            ">" => round.boards.push(board(&[GameResult::FIRST_WINS])),
            "<" => round.boards.push(board(&[GameResult::SECOND_WINS])),
            "=" => round.boards.push(board(&[GameResult::DRAW])),
            "+" => round.boards.push(board(&[GameResult::Forfeit { winner: Some(Side::First) }])),
            "x" => round.boards.push(board(&[GameResult::Forfeit { winner: None }])),
            "?" => round.boards.push(board(&[])),
            "U" => round.byes.push((first, Bye::Allocated)),
            "F" => round.byes.push((first, Bye::Full)),
            "H" => round.byes.push((first, Bye::Half)),
            "Z" => round.byes.push((first, Bye::Zero)),
            other => panic!("{other} is no result"),
        }
    }
    round
}

pub(crate) fn entrant(event: &mut Event, number: u16) -> &mut Entrant {
    event.entrants.get_mut(&Number(number)).unwrap()
}
