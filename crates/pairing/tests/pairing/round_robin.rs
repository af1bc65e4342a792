//! Round robins.

use std::collections::BTreeSet;

use qishe_pairing::round_robin::{Cycles, rounds};
use qishe_pairing::{Crosstable, Event, Invalid, Number};

use crate::events::{event, round};

fn players(count: u16) -> Vec<Number> {
    (1..=count).map(Number).collect()
}

#[test]
fn five_or_six_play_by_the_berger_table() {
    let six = ["1?6 2?5 3?4", "6?4 5?3 1?2", "2?6 3?1 4?5", "6?5 1?4 2?3", "3?6 4?2 5?1"];
    assert_eq!(rounds(&players(6), Cycles::Single).unwrap(), six.map(round));
    let five = ["1Z 2?5 3?4", "4Z 5?3 1?2", "2Z 3?1 4?5", "5Z 1?4 2?3", "3Z 4?2 5?1"];
    assert_eq!(rounds(&players(5), Cycles::Single).unwrap(), five.map(round));
}

#[test]
fn all_meet_once_in_a_cycle_and_nobody_has_one_colour_three_times_running() {
    for (count, (cycles, meetings)) in
        (2..=24).flat_map(|count| [(Cycles::Single, 1), (Cycles::Double, 2)].map(|it| (count, it)))
    {
        let event = Event { rounds: rounds(&players(count), cycles).unwrap(), ..event(count, &[]) };
        assert!(Crosstable::new(&event).is_ok());
        let boards: Vec<_> = event.rounds.iter().flat_map(|round| &round.boards).collect();
        let ordered: BTreeSet<_> = boards.iter().map(|it| (it.first, it.second)).collect();
        let pairs: BTreeSet<_> = ordered.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        assert_eq!(pairs.len(), usize::from(count * (count - 1) / 2));
        assert_eq!([boards.len(), ordered.len()], [meetings * pairs.len(); 2]);

        for player in players(count) {
            let own = boards.iter().filter(|it| it.first == player || it.second == player);
            let begins: Vec<bool> = own.map(|board| board.first == player).collect();
            let firsts = begins.iter().filter(|&&begins| begins).count();
            assert!((2 * firsts).abs_diff(begins.len()) <= 1);
            assert!(
                begins.windows(3).all(|it| it != [it[0]; 3]),
                "{player} of {count}, {cycles:?}"
            );
        }
    }
}

#[test]
fn a_field_too_large_for_the_rounds_is_refused() {
    assert_eq!(rounds(&players(100), Cycles::Single).unwrap().len(), 99);
    assert_eq!(rounds(&players(51), Cycles::Double), Err(Invalid::TooManyRounds));
}
