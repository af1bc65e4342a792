//! Swiss pairing (积分编排).
//!
//! Of all the pairings that break no [`Rule`], it takes the best by the criteria in `cost`.

mod colours;
mod cost;
mod field;
mod impasse;
mod notes;
mod player;

use std::cmp::Reverse;

use field::Field;
pub use impasse::{ByeInImpasse, Impasse, Rule};
pub use notes::{Cause, Note, explain};

use crate::matching::Obstacle;
use crate::{Board, Bye, Cell, Crosstable, Invalid, MOST_ROUNDS, Number, Round, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// How many rounds are planned. Without it, no round is known to be the last.
    pub rounds: Option<usize>,
    /// The top seed's colour in the first round.
    pub top_seed: Side,
    pub keep_teams_apart: bool,
    /// Further groups, such as families, whose members must not meet.
    pub keep_apart: Vec<Vec<Number>>,
    /// Rules that may be broken in this round, as seldom as possible.
    pub relaxed: Vec<Rule>,
}

/// Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("round {round} has no result for {first} against {second}")]
    Unfinished { round: usize, first: Number, second: Number },
    #[error("all {0} rounds have been paired")]
    Over(usize),
    #[error("nobody is left to pair")]
    Nobody,
    #[error(transparent)]
    Impasse(#[from] Impasse),
}

/// The next round. `given` is what is settled of it already: requested byes, and any boards that an
/// arbiter has made. Everyone else who has not withdrawn is paired, and the boards are put in order.
pub fn pair(table: &Crosstable<'_>, options: &Options, given: &Round) -> Result<Round, Refusal> {
    let event = table.event();
    if event.rounds.len() >= options.rounds.unwrap_or(MOST_ROUNDS).min(MOST_ROUNDS) {
        return Err(Refusal::Over(event.rounds.len()));
    }
    for (round, Round { boards, .. }) in (1..).zip(&event.rounds) {
        if let Some(board) = boards.iter().find(|it| it.results.len() < event.games.count()) {
            return Err(Refusal::Unfinished { round, first: board.first, second: board.second });
        }
    }
    let settled = table.column(event.rounds.len() + 1, given)?;
    let is_free =
        |row: usize| settled[row] == Cell::Absent && !table.rows()[row].entrant.is_withdrawn;
    let field = Field::new(table, options, is_free);
    if field.players.is_empty() && given.boards.is_empty() {
        return Err(Refusal::Nobody);
    }
    let mates = best_mates(&field, &options.relaxed)
        .map_err(|obstacle| Impasse::new(&field, &options.relaxed, obstacle))?;

    let mut round = given.clone();
    for (index, (player, mate)) in field.players.iter().zip(mates).enumerate() {
        match field.players.get(mate) {
            None => round.byes.push((player.number, Bye::Allocated)),
            Some(lower) if mate > index => round.boards.push(match colours::side(player, lower) {
                Side::First => Board::new(player.number, lower.number),
                Side::Second => Board::new(lower.number, player.number),
            }),
            Some(_) => {}
        }
    }
    round.boards.sort_by_cached_key(|board| {
        let standing = |number| (Reverse(table.row(number).map(|row| row.points)), number);
        let (a, b) = (standing(board.first), standing(board.second));
        let (higher, lower) = (a.min(b), a.max(b));
        (higher.0, lower.0, higher.1)
    });
    Ok(round)
}

/// One matching of the whole field settles who floats and who has the bye. Only then are the halves
/// of each score group known, so those who stay in it are matched again, at no cost to the rest.
fn best_mates(field: &Field, relaxed: &[Rule]) -> Result<Vec<usize>, Obstacle> {
    let costs = cost::Costs::new(field, relaxed);
    let mut mates = costs.match_field()?;
    for group in field.score_groups() {
        let staying: Vec<usize> = group.clone().filter(|&it| group.contains(&mates[it])).collect();
        let within = costs.match_group(&staying)?;
        for (&player, mate) in staying.iter().zip(within) {
            mates[player] = staying[mate];
        }
    }
    Ok(mates)
}
