//! What is unusual about each board of a round, and why. The round may be an arbiter's own.

use super::colours::Claim;
use super::cost::Costs;
use super::field::Field;
use super::player::Float;
use super::{Options, Rule};
use crate::{Bye, Cell, Crosstable, Invalid, Number, Round, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The player's board or bye breaks a rule. A rule about a pair is noted for both.
    Breaks(Rule),
    /// The player meets someone with fewer points.
    FloatsDown(Cause),
    /// The player floats the same way as in the round before.
    FloatsAgain,
    /// The player was due the other colour.
    WrongColour,
}

/// Why a player does not meet an equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Nobody else in the round has that score.
    NoEqual,
    /// A rule bars each of those who have.
    EqualsBarred,
    /// An odd number have that score or more.
    OddNumber,
    /// None of these. In a round that [`pair`](super::pair) made, the other boards need it.
    OtherBoards,
}

/// The notes on `round` as the next after those in the crosstable, board by board and then for the
/// bye. Two equals who each get the colour that they are due have none.
pub fn explain(
    table: &Crosstable<'_>,
    options: &Options,
    round: &Round,
) -> Result<Vec<(Number, Note)>, Invalid> {
    let cells = table.column(table.event().rounds.len() + 1, round)?;
    let is_paired = |row| matches!(cells[row], Cell::Board { .. } | Cell::Bye(Bye::Allocated));
    let field = Field::new(table, options, is_paired);
    let costs = Costs::new(&field, &[]);
    let mut notes = Vec::new();
    for board in &round.boards {
        let (Some(a), Some(b)) = (field.index(board.first), field.index(board.second)) else {
            continue;
        };
        for (own, other, side) in [(a, b, Side::First), (b, a, Side::Second)] {
            let own_notes = on_board(&field, &costs, own, other, side);
            notes.extend(own_notes.into_iter().map(|note| (field.players[own].number, note)));
        }
    }
    for &(number, _) in &round.byes {
        if field.index(number).is_some_and(|index| field.players[index].has_had_bye) {
            notes.push((number, Note::Breaks(Rule::OneBye)));
        }
    }
    Ok(notes)
}

fn on_board(field: &Field, costs: &Costs<'_>, own: usize, other: usize, side: Side) -> Vec<Note> {
    let (player, opponent) = (&field.players[own], &field.players[other]);
    let broken = [Rule::Apart, Rule::NoRematch].into_iter();
    let mut notes: Vec<Note> =
        broken.filter(|&rule| field.breaches(own, other, rule) > 0).map(Note::Breaks).collect();
    match player.colours.due.claim {
        _ if player.colours.due.side == side => {}
        Claim::None => {}
        Claim::Absolute => notes.push(Note::Breaks(Rule::Colours)),
        Claim::Mild | Claim::Strong | Claim::Waivable => notes.push(Note::WrongColour),
    }
    if player.points != opponent.points {
        let float = if player.points > opponent.points { Float::Down } else { Float::Up };
        notes.extend((float == Float::Down).then(|| Note::FloatsDown(cause(field, costs, own))));
        notes.extend((player.last_float == Some(float)).then_some(Note::FloatsAgain));
    }
    notes
}

fn cause(field: &Field, costs: &Costs<'_>, player: usize) -> Cause {
    let group = field.score_groups().find(|group| group.contains(&player)).unwrap_or_default();
    let mut equals = group.clone().filter(|&other| other != player);
    if group.len() == 1 {
        Cause::NoEqual
    } else if equals.all(|other| costs.breaches(player, other).is_none()) {
        Cause::EqualsBarred
    } else if group.end % 2 == 1 {
        Cause::OddNumber
    } else {
        Cause::OtherBoards
    }
}
