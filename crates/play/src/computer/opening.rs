//! The computer's part in an opening: what to ask the engine, and what to say to the table.

use qishe_bots::Task;
use qishe_rules::{AnyLine, Side};
use qishe_table::{Choice, Command, Phase, Stage};

/// The fifth moves that [`Choice::OfferTen`] binds Black to.
const TEN: u8 = 10;

/// What the seat that is to act must think about.
pub(super) fn task(stage: &Stage, line: &AnyLine) -> Task {
    let among = stage.phase.moves(line);
    match &stage.phase {
        Phase::Declare { .. } => Task::WeighFifths,
        Phase::Choose { choices } if choices.contains(&Choice::OfferTen) => Task::WeighFifths,
        Phase::Choose { .. } if stage.fifths.is_some() => Task::WeighFifths,
        Phase::Choose { .. } => Task::Assess,
        Phase::SetStones { .. } | Phase::Place { before_swap: true, .. } => Task::Balance { among },
        Phase::PickFifth { .. } => Task::Worst { among },
        _ => Task::Move { among },
    }
}

/// The answer to a phase that wants no move. `fifths` are Black's scores after its best fifth
/// moves, if those were weighed, and otherwise `movers_score` tells how the game stands.
pub(super) fn reply(
    stage: &Stage,
    turn: Side,
    movers_score: i32,
    fifths: &[i32],
    step: u32,
) -> Option<Command> {
    // White will keep the worst of what is offered.
    let blacks_score = |offers: u8| match fifths.iter().take(offers.into()).next_back() {
        Some(&worst) => worst,
        None if turn == Side::First => movers_score,
        None => -movers_score,
    };
    let choose = |choice| Some(Command::Choose { choice, step });
    match &stage.phase {
        Phase::Declare { most } => {
            let count = (1..=*most).min_by_key(|&count| blacks_score(count).abs())?;
            Some(Command::Declare { count, step })
        }
        Phase::Choose { choices }
            if choices.contains(&Choice::OfferTen) && blacks_score(TEN) > 0 =>
        {
            choose(Choice::OfferTen)
        }
        Phase::Choose { .. } if blacks_score(stage.fifths.unwrap_or(1)) > 0 => {
            choose(Choice::Black)
        }
        Phase::Choose { .. } => choose(Choice::White),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use qishe_table::Seat;

    use super::*;

    fn reply_to(phase: Phase, count: Option<u8>, fifths: &[i32]) -> Option<Command> {
        let stage = Stage { phase, to_act: Seat::ZERO, first: Some(Seat::ZERO), fifths: count };
        reply(&stage, Side::First, 0, fifths, 0)
    }

    #[test]
    fn it_names_the_number_that_levels_the_game() {
        let named = reply_to(Phase::Declare { most: 8 }, None, &[400, 250, 20, -90, -300]);
        assert_eq!(named, Some(Command::Declare { count: 3, step: 0 }));
    }

    #[test]
    fn it_takes_black_only_if_the_last_offer_is_still_good() {
        let swap = || Phase::Choose { choices: vec![Choice::Black, Choice::White] };
        for (count, choice) in [(2, Choice::Black), (3, Choice::White)] {
            let chosen = reply_to(swap(), Some(count), &[400, 250, -90]);
            assert_eq!(chosen, Some(Command::Choose { choice, step: 0 }));
        }
    }

    #[test]
    fn it_offers_ten_only_if_it_has_ten_good_moves() {
        let choices = vec![Choice::Black, Choice::White, Choice::OfferTen];
        for (good, choice) in [(10, Choice::OfferTen), (9, Choice::Black), (0, Choice::White)] {
            let fifths = [vec![100; good], vec![-100; 5]].concat();
            let chosen = reply_to(Phase::Choose { choices: choices.clone() }, None, &fifths);
            assert_eq!(chosen, Some(Command::Choose { choice, step: 0 }));
        }
    }
}
