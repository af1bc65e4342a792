//! Knockouts.

use qishe_pairing::knockout::{self, Bracket, Decider, Match, Mismatch, Options, PlayOff, Stage};
use qishe_pairing::{Board, Crosstable, Event, GameResult, Games, Number};

use crate::events::{entrant, event, round};

const OPTIONS: Options =
    Options { play_off: PlayOff { pairs: 1, decider: Decider::Armageddon }, third_place: true };

fn bracket(event: &Event) -> Result<Bracket, Mismatch> {
    knockout::bracket(&Crosstable::new(event).unwrap(), OPTIONS)
}

fn places(event: &Event) -> Vec<(usize, u16)> {
    bracket(event).unwrap().places.iter().map(|&(place, number)| (place, number.0)).collect()
}

#[test]
fn the_top_seeds_have_the_byes_and_whoever_has_begun_less_often_begins() {
    assert_eq!(bracket(&event(6, &[])).unwrap().next, Some(round("4?5 3?6 1U 2U")));
    assert_eq!(bracket(&event(6, &["4?5 3>6 1U 2U"])).unwrap().next, None);
    assert_eq!(bracket(&event(4, &["1>4 2<3"])).unwrap().next, Some(round("3?1 4?2")));
}

#[test]
fn if_the_higher_seed_always_wins_each_finishes_where_seeded() {
    for players in 2..=40 {
        let mut event = event(players, &[]);
        while let Some(mut round) = bracket(&event).unwrap().next {
            for Board { first, second, results } in &mut round.boards {
                results.push(if first < second {
                    GameResult::FIRST_WINS
                } else {
                    GameResult::SECOND_WINS
                });
            }
            event.rounds.push(round);
        }
        assert_eq!(1 << event.rounds.len(), players.next_power_of_two());
        let place = |seed: u16| if seed <= 4 { seed } else { seed.next_power_of_two() / 2 + 1 };
        let expected: Vec<_> = (1..=players).map(|seed| (place(seed).into(), seed)).collect();
        assert_eq!(places(&event), expected);
    }
}

#[test]
fn a_level_match_goes_to_pairs_of_games_and_then_to_the_decider() {
    let event = Event { games: Games::Two, ..event(2, &[]) };
    let judge = |pairs, decider, games: &str| {
        let result = |game| round(&format!("2{game}1")).boards[0].results[0];
        let results = games.chars().map(result).collect();
        PlayOff { pairs, decider }
            .judge(&event, &Board { results, ..Board::new(Number(2), Number(1)) })
    };
    let playing = |first, stage| Match::Playing { first: Number(first), stage };
    let won = |winner| Match::Over { winner: Some(Number(winner)) };
    assert_eq!(judge(1, Decider::Armageddon, ">"), playing(1, Stage::Regular));
    assert_eq!(judge(1, Decider::Armageddon, ">="), won(2));
    assert_eq!(judge(1, Decider::Armageddon, "><>"), playing(1, Stage::PlayOff));
    assert_eq!(judge(1, Decider::Armageddon, "><=<"), won(1));
    assert_eq!(judge(1, Decider::Armageddon, "><><"), playing(2, Stage::Decider));
    assert_eq!(judge(1, Decider::Armageddon, "><><="), won(1));
    assert_eq!(judge(1, Decider::Armageddon, "><><>"), won(2));
    assert_eq!(judge(0, Decider::SuddenDeath, "==="), playing(1, Stage::Decider));
    assert_eq!(judge(0, Decider::SuddenDeath, "===>"), won(2));
    assert_eq!(judge(0, Decider::HigherSeed, "=="), won(1));
    assert_eq!(judge(1, Decider::HigherSeed, "xx"), Match::Over { winner: None });
}

#[test]
fn one_who_withdraws_forfeits_and_a_late_entry_has_no_place() {
    let mut event = event(5, &["1>4 2>3"]);
    entrant(&mut event, 2).is_withdrawn = true;
    assert_eq!(bracket(&event).unwrap().next, Some(round("1+2 3?4")));
}

#[test]
fn where_neither_came_the_next_opponent_goes_through() {
    assert_eq!(bracket(&event(4, &["1x4 2>3"])).unwrap().next, Some(round("2U")));
    assert_eq!(places(&event(4, &["1x4 2>3", "2U"])), [(1, 2), (3, 1), (3, 3), (3, 4)]);
}

#[test]
fn a_correction_that_changes_a_winner_shows_the_later_round_to_be_wrong() {
    assert!(bracket(&event(4, &["1>4 2>3", "2?1 3?4"])).is_ok());
    assert_eq!(bracket(&event(4, &["1<4 2>3", "2?1 3?4"])), Err(Mismatch { round: 2 }));
}
