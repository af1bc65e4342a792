//! Swiss pairing.

use qishe_pairing::swiss::{self, ByeInImpasse, Cause, Impasse, Note, Options, Refusal, Rule};
use qishe_pairing::{
    Crosstable, Event, GameResult, Games, Invalid, Number, Points, Round, Scoring, Side,
};

use crate::events::{entrant, event, round};
use crate::judge::{Judge, pairs};
use crate::simulation::Simulation;

fn pair_with(event: &Event, options: &Options, given: &str) -> Result<Round, Refusal> {
    swiss::pair(&Crosstable::new(event)?, options, &round(given))
}

fn pair(event: &Event) -> Round {
    pair_with(event, &Options::default(), "").unwrap()
}

fn impasse(event: &Event, options: &Options) -> Impasse {
    match pair_with(event, options, "") {
        Err(Refusal::Impasse(impasse)) => impasse,
        other => panic!("{other:?}"),
    }
}

/// With every kind of mishap, and by turns teams, two games a round and Xiangqi's points.
fn varied(seed: u64, players: u16, rounds: usize) -> Simulation {
    let mut simulation = Simulation::new(seed, players, rounds);
    simulation.mishaps = 0.2 * simulation.rng.f32();
    simulation.draws = 0.5 * simulation.rng.f32();
    match seed % 5 {
        0 => simulation.form_teams(4),
        1 => simulation.event.games = Games::Two,
        2 => simulation.event.scoring = Scoring::XIANGQI,
        _ => {}
    }
    simulation
}

#[test]
fn no_legal_pairing_is_better_and_none_exists_where_it_finds_none() {
    let mut impasses = 0;
    for seed in 0..250 {
        let (players, rounds) = (3 + seed as u16 % 7, 3 + seed as usize % 6);
        let mut simulation = varied(seed, players, rounds);
        for _ in 0..rounds {
            let given = simulation.requests();
            let (table, options) =
                (Crosstable::new(&simulation.event).unwrap(), &simulation.options);
            let judge = Judge::new(&table, options, &given);
            match swiss::pair(&table, options, &given) {
                Ok(round) => {
                    assert_eq!(judge.quality(&pairs(&round)).unwrap(), judge.best().unwrap());
                    simulation.play(round);
                }
                Err(Refusal::Impasse(Impasse { ways_on, .. })) => {
                    assert!(judge.best().is_none() && !ways_on.is_empty(), "seed {seed}");
                    for way in ways_on {
                        assert_breaks_exactly(&table, options, &given, way);
                    }
                    impasses += 1;
                    break;
                }
                Err(refusal) => assert_eq!(refusal, Refusal::Nobody),
            }
        }
    }
    assert!(impasses > 50);
}

fn assert_breaks_exactly(table: &Crosstable<'_>, options: &Options, given: &Round, way: Vec<Rule>) {
    let options = Options { relaxed: way.clone(), ..options.clone() };
    let round = swiss::pair(table, &options, given).unwrap();
    let notes = swiss::explain(table, &options, &round).unwrap();
    let is_broken = |&rule: &Rule| notes.iter().any(|&(_, note)| note == Note::Breaks(rule));
    assert_eq!(Rule::ALL.into_iter().filter(is_broken).collect::<Vec<_>>(), way);
}

#[test]
fn large_events_keep_the_rules_and_relaxing_them_changes_nothing() {
    for seed in 0..10 {
        let mut simulation = varied(seed, 40 + 5 * seed as u16, 9);
        for _ in 0..9 {
            let given = simulation.requests();
            let (table, options) =
                (Crosstable::new(&simulation.event).unwrap(), &simulation.options);
            let judge = Judge::new(&table, options, &given);
            let round = swiss::pair(&table, options, &given).unwrap();
            let relaxed = Options { relaxed: Rule::ALL.into(), ..options.clone() };
            let relaxed = swiss::pair(&table, &relaxed, &given).unwrap();
            assert_eq!(
                judge.quality(&pairs(&round)).unwrap(),
                judge.quality(&pairs(&relaxed)).unwrap()
            );
            simulation.play(round);
        }
    }
}

#[test]
fn the_upper_half_meets_the_lower_with_colours_by_turns() {
    assert_eq!(pair(&event(9, &[])), round("1?5 6?2 3?7 8?4 9U"));
    let options = Options { top_seed: Side::Second, ..Options::default() };
    assert_eq!(pair_with(&event(4, &[]), &options, ""), Ok(round("3?1 2?4")));
    assert_eq!(pair(&event(8, &["1>5 6<2 3>7 8<4"])), round("4?1 2?3 5?8 7?6"));
}

#[test]
fn the_lowest_of_an_odd_group_meets_the_highest_of_the_next() {
    assert_eq!(pair(&event(6, &["1F 2F 3F"])), round("1?2 3?4 5?6"));
}

#[test]
fn nobody_floats_the_same_way_twice_running_if_another_can() {
    // 3 has just had a point without playing, so 2 floats down instead.
    assert_eq!(pair(&event(6, &["1F 2F", "3F"])), round("1?3 4?2 5?6"));
}

#[test]
fn two_who_were_paired_but_did_not_play_may_meet_again() {
    assert_eq!(pair(&event(2, &["1+2"])), round("1?2"));
}

#[test]
fn the_bye_passes_over_one_who_had_a_free_point_and_a_late_entry_who_has_an_equal() {
    assert_eq!(pair(&event(3, &["1>2 3U"])).byes, round("2U").byes);
    assert_eq!(pair(&event(5, &["1>3 4<2"])).byes, round("4U").byes);
    let only_one = event(3, &["2+1 3F", "1>2 3Z", "1>3 2Z"]);
    assert_eq!(pair(&only_one).byes, round("1U").byes);
}

#[test]
fn withdrawals_requested_byes_and_an_arbiters_boards_are_left_alone() {
    let mut event = event(8, &[]);
    entrant(&mut event, 2).is_withdrawn = true;
    assert_eq!(pair_with(&event, &Options::default(), "8?1 3H"), Ok(round("8?1 4?6 7?5 3H")));
}

#[test]
fn only_in_the_last_round_may_a_leader_have_one_colour_a_third_time() {
    let event = event(6, &["1>3 2>4 5=6", "1>5 2>6 4=3"]);
    let leaders_meet = |rounds| {
        let round = pair_with(&event, &Options { rounds, ..Options::default() }, "").unwrap();
        round.boards[0].first.max(round.boards[0].second) == Number(2)
    };
    assert_eq!([Some(3), Some(4), None].map(leaders_meet), [true, false, false]);
}

#[test]
fn with_two_games_a_round_both_score_and_so_does_a_bye_and_the_other_player_begins_next() {
    let mut event = Event { games: Games::Two, ..event(5, &["1>3 4<2 5U"]) };
    let unfinished = Refusal::Unfinished { round: 1, first: Number(1), second: Number(3) };
    assert_eq!(pair_with(&event, &Options::default(), ""), Err(unfinished));
    event.rounds[0].boards[0].results.push(GameResult::FIRST_WINS);
    event.rounds[0].boards[1].results.push(GameResult::SECOND_WINS);
    let table = Crosstable::new(&event).unwrap();
    let points: Vec<Points> = table.rows().iter().map(|row| row.points).collect();
    assert_eq!(points, [2, 2, 0, 0, 2].map(Points::whole));
    assert_eq!(pair(&event).boards[0], round("2?1").boards[0]);
}

#[test]
fn an_impasse_names_who_is_stranded_and_the_rule_to_relax() {
    let mut event = event(6, &[]);
    (1..=4).for_each(|number| entrant(&mut event, number).team = Some("一中".into()));
    let mut options = Options { keep_teams_apart: true, ..Options::default() };
    let found = impasse(&event, &options);
    assert_eq!(found.opponents, [Number(5), Number(6)]);
    assert!(found.stranded.len() > 2 && found.stranded.iter().all(|number| number.0 <= 4));
    assert_eq!((found.bye, &found.ways_on), (ByeInImpasse::None, &vec![vec![Rule::Apart]]));

    options.relaxed = vec![Rule::Apart];
    let boards = pair_with(&event, &options, "").unwrap().boards;
    assert_eq!(boards.iter().filter(|it| it.first.0 <= 4 && it.second.0 <= 4).count(), 1);
}

#[test]
fn an_impasse_says_when_nobody_may_have_the_bye() {
    let found = impasse(&event(3, &["1+2 3U", "2+1 3Z"]), &Options::default());
    assert_eq!(found.ways_on, [[Rule::OneBye]]);
    assert!(found.to_string().ends_with("everyone has had a bye or won by forfeit"), "{found}");
}

#[test]
fn a_round_is_refused_after_the_last_or_for_data_that_is_no_event() {
    let options = Options { rounds: Some(1), ..Options::default() };
    assert_eq!(pair_with(&event(4, &["1>3 4<2"]), &options, ""), Err(Refusal::Over(1)));
    assert_eq!(pair_with(&event(1, &[]), &options, "1Z"), Err(Refusal::Nobody));
    let invalid = |event: Event, given| match pair_with(&event, &Options::default(), given) {
        Err(Refusal::Invalid(invalid)) => invalid,
        other => panic!("{other:?}"),
    };
    let (round, number) = (1, Number(3));
    assert_eq!(invalid(event(2, &["1>3"]), ""), Invalid::NotEntered { round, number });
    assert_eq!(invalid(event(4, &[]), "1?3 3H"), Invalid::Twice { round, number });
    assert_eq!(invalid(event(2001, &[]), ""), Invalid::TooManyEntrants);
    let mut discs = event(3, &["3?1"]);
    discs.rounds[0].boards[0].results.push(GameResult::by_discs(40, 25));
    assert_eq!(invalid(discs, ""), Invalid::Discs { round, number });
}

#[test]
fn notes_say_why_a_player_floats_and_what_an_arbiters_board_breaks() {
    let notes = |players, rounds: &[&str], next| {
        let event = event(players, rounds);
        swiss::explain(&Crosstable::new(&event).unwrap(), &Options::default(), &round(next))
            .unwrap()
    };
    let floats = |number, cause| (Number(number), Note::FloatsDown(cause));
    assert_eq!(notes(4, &["1>3 4<2"], "2?1 3?4"), []);
    assert_eq!(
        notes(4, &["1>3 4=2"], "2?1 3?4"),
        [floats(1, Cause::NoEqual), floats(4, Cause::EqualsBarred)]
    );
    assert_eq!(notes(4, &["1F 2F 3F", ""], "1?2 3?4"), [floats(3, Cause::OddNumber)]);
    assert_eq!(
        notes(4, &["1F 2F"], "1?3 2?4")[..2],
        [floats(1, Cause::OtherBoards), (Number(1), Note::FloatsAgain)]
    );

    let [rematch, colours] = [Rule::NoRematch, Rule::Colours].map(Note::Breaks);
    let broken = notes(3, &["1=2 3U", "1=3 2Z"], "1?2 3U");
    let of = |number| broken.iter().filter(move |it| it.0 == Number(number)).map(|it| it.1);
    assert!(of(1).take(2).eq([rematch, colours]) && of(2).eq([rematch, Note::WrongColour]));
    assert!(of(3).eq([Note::Breaks(Rule::OneBye)]));
}
