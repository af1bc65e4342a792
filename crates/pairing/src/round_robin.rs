//! Everyone against everyone, by Berger tables.

use crate::{Board, Bye, Invalid, MOST_ROUNDS, Number, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycles {
    Single,
    /// Every board is played again with colours changed.
    Double,
}

/// Every round, for players in the order of their lots. With an odd number, each has a round off.
pub fn rounds(players: &[Number], cycles: Cycles) -> Result<Vec<Round>, Invalid> {
    let in_cycle = if players.len() < 2 { 0 } else { players.len().next_multiple_of(2) - 1 };
    if in_cycle * if cycles == Cycles::Double { 2 } else { 1 } > MOST_ROUNDS {
        return Err(Invalid::TooManyRounds);
    }
    let mut rounds: Vec<Round> = (0..in_cycle).map(|it| berger(players, in_cycle, it)).collect();
    if cycles == Cycles::Double {
        let returns: Vec<Round> = rounds.iter().map(with_colours_changed).collect();
        // Otherwise some would have one colour three times running where the cycles join.
        if in_cycle > 1 {
            rounds.swap(in_cycle - 2, in_cycle - 1);
        }
        rounds.extend(returns);
    }
    Ok(rounds)
}

/// All but the last player stand in a ring. One of them meets the last player, and the others meet
/// whoever is as far from that one on the other side.
fn berger(players: &[Number], ring: usize, index: usize) -> Round {
    let pivot = index * ring.div_ceil(2) % ring;
    let mut round = Round::default();
    match players.get(ring) {
        None => round.byes.push((players[pivot], Bye::Zero)),
        Some(&last) if index % 2 == 1 => round.boards.push(Board::new(last, players[pivot])),
        Some(&last) => round.boards.push(Board::new(players[pivot], last)),
    }
    round.boards.extend((1..=ring / 2).map(|distance| {
        Board::new(players[(pivot + distance) % ring], players[(pivot + ring - distance) % ring])
    }));
    round
}

fn with_colours_changed(round: &Round) -> Round {
    let boards = round.boards.iter().map(|board| Board::new(board.second, board.first));
    Round { boards: boards.collect(), byes: round.byes.clone() }
}
