//! Standings and tie-breaks.

use qishe_pairing::standings::{
    self, Basis, Convention, NoOpponent, Ranking, TeamOrder, TeamRules, TieBreak,
};
use qishe_pairing::{Crosstable, Event, GameResult, Games, Number, Points, swiss};

use crate::events::{entrant, event};
use crate::simulation::Simulation;

/// 1 has 2½ points, 2 and 5 have 2, 3 has 1½ and 4 has 1.
fn five() -> Event {
    event(5, &["1>3 4<2 5U", "2=1 5>4 3U", "1+5 3=2 4U"])
}

fn ranking(tie_breaks: &[TieBreak]) -> Ranking {
    Ranking { tie_breaks: tie_breaks.to_vec(), ..Convention::gomoku().ranking }
}

/// By starting number.
fn figures(event: &Event, ranking: &Ranking) -> String {
    let mut placings = standings::standings(&Crosstable::new(event).unwrap(), ranking);
    placings.sort_by_key(|placing| placing.number);
    placings.iter().map(|it| it.figures[0].to_string()).collect::<Vec<_>>().join(" ")
}

fn order(event: &Event, ranking: &Ranking) -> Vec<(usize, u16)> {
    let placings = standings::standings(&Crosstable::new(event).unwrap(), ranking);
    placings.iter().map(|placing| (placing.rank, placing.number.0)).collect()
}

#[test]
fn each_tie_break_gives_its_figures() {
    for (tie_break, expected) in [
        (TieBreak::Buchholz, "5.5 5 4.5 4 3.5"),
        (TieBreak::MedianBuchholz, "2 1.5 2 2 1"),
        (TieBreak::SonnebornBerger, "4.5 3 1 0 1"),
        (TieBreak::Progressive, "5 4.5 2.5 1 5"),
        (TieBreak::Wins, "2 1 0 0 1"),
        (TieBreak::WinsAsSecond, "0 1 0 0 0"),
        (TieBreak::GamesAsSecond, "1 2 1 1 0"),
    ] {
        assert_eq!(figures(&five(), &ranking(&[tie_break])), expected, "{tie_break:?}");
    }
}

#[test]
fn a_round_with_no_opponent_may_count_ones_own_points() {
    let own = Ranking { no_opponent: NoOpponent::OwnPoints, ..ranking(&[TieBreak::Buchholz]) };
    assert_eq!(figures(&five(), &own), "5.5 5 6 5 5.5");
}

#[test]
fn the_order_of_the_tie_breaks_decides_and_a_full_tie_shares_a_rank() {
    let second = |tie_breaks: &[TieBreak]| order(&five(), &ranking(tie_breaks))[1..4].to_vec();
    assert_eq!(second(&[TieBreak::Buchholz, TieBreak::Progressive]), [(2, 2), (3, 5), (4, 3)]);
    assert_eq!(second(&[TieBreak::Progressive, TieBreak::Buchholz]), [(2, 5), (3, 2), (4, 3)]);
    assert_eq!(second(&[TieBreak::Wins]), [(2, 2), (2, 5), (4, 3)]);
}

#[test]
fn xiangqi_scores_two_for_a_win_and_prefers_a_win_as_second_mover() {
    let Convention { scoring, ranking } = Convention::xiangqi();
    let event = Event { scoring, ..event(4, &["1>3 4<2"]) };
    assert_eq!(Crosstable::new(&event).unwrap().rows()[0].points, Points::whole(2));
    assert_eq!(order(&event, &ranking), [(1, 2), (2, 1), (3, 3), (4, 4)]);
}

#[test]
fn the_direct_encounter_counts_only_where_all_who_are_tied_have_met() {
    let direct = ranking(&[TieBreak::DirectEncounter]);
    assert_eq!(order(&event(4, &["1<2 3=4", "1>3 2<4"]), &direct)[1..3], [(2, 2), (3, 1)]);
    assert_eq!(figures(&event(4, &["1>2 3>4", "2F"]), &direct), "0 0 0 0");
}

#[test]
fn brightwell_takes_a_bye_or_a_game_against_one_who_withdrew_as_a_draw_against_oneself() {
    let mut event = event(3, &["1?2 3U", "3?1 2Z"]);
    event.rounds[0].boards[0].results.push(GameResult::by_discs(40, 24));
    event.rounds[1].boards[0].results.push(GameResult::by_discs(30, 34));
    let othello = Convention::othello().ranking;
    assert_eq!(figures(&event, &ranking(&[TieBreak::Discs])), "74 56 62");
    assert_eq!(figures(&event, &othello), "80 68 80");
    entrant(&mut event, 2).is_withdrawn = true;
    assert_eq!(figures(&event, &othello), "84 68 80");

    let working = standings::explain(&Crosstable::new(&event).unwrap(), &othello, Number(1), 0);
    let bases: Vec<Basis> = working.unwrap().terms.iter().map(|term| term.basis).collect();
    let times = Points::whole(6);
    let own = Basis::Supposed { points: Points::whole(2), times };
    let opponent = Basis::Opponent { points: Points::ONE, times };
    assert_eq!(bases, [Basis::SupposedDiscs, own, Basis::Discs, opponent]);
}

#[test]
fn a_game_without_a_result_counts_for_nothing() {
    assert_eq!(
        figures(&event(4, &["1>3 4<2", "2?1 3?4"]), &ranking(&[TieBreak::Buchholz])),
        "0 0 1 1"
    );
}

#[test]
fn standings_are_in_order_and_every_figure_is_what_its_explanation_adds_up_to() {
    let conventions = [
        Convention::xiangqi(),
        Convention::gomoku(),
        Convention::othello(),
        Convention::xiangqi().for_round_robin(),
    ];
    for (seed, Convention { scoring, mut ranking }) in (0..8).zip(conventions.into_iter().cycle()) {
        let mut simulation = Simulation::new(seed, 13, 4);
        simulation.event.scoring = scoring;
        simulation.event.games = if seed < 4 { Games::One } else { Games::Two };
        simulation.rng.shuffle(&mut ranking.tie_breaks);
        for _ in 0..4 {
            let given = simulation.requests();
            let table = Crosstable::new(&simulation.event).unwrap();
            simulation.play(swiss::pair(&table, &simulation.options, &given).unwrap());
        }
        let table = Crosstable::new(&simulation.event).unwrap();
        let placings = standings::standings(&table, &ranking);
        for own in &placings {
            let ahead =
                placings.iter().filter(|it| (it.points, &it.figures) > (own.points, &own.figures));
            assert_eq!(own.rank, ahead.count() + 1);
            for (column, &figure) in own.figures.iter().enumerate() {
                let working = standings::explain(&table, &ranking, own.number, column).unwrap();
                assert_eq!(working.figure(), figure);
            }
        }
    }
}

#[test]
fn teams_are_placed_by_their_best_players_points_or_ranks() {
    let mut event = five();
    for (number, team) in [(1, "甲"), (2, "乙"), (3, "乙"), (4, "甲"), (5, "丙")] {
        entrant(&mut event, number).team = Some(team.into());
    }
    let placings = standings::standings(&Crosstable::new(&event).unwrap(), &ranking(&[]));
    let teams = |counted, order| -> Vec<String> {
        let teams = standings::teams(&event.entrants, &placings, TeamRules { counted, order });
        teams
            .iter()
            .map(|it| format!("{} {} {} {}", it.rank, it.team, it.points, it.rank_sum))
            .collect()
    };
    assert_eq!(teams(2, TeamOrder::Ranks), ["1 甲 3.5 6", "2 乙 3.5 6", "3 丙 2 2"]);
    assert_eq!(teams(1, TeamOrder::Points), ["1 甲 2.5 1", "2 丙 2 2", "2 乙 2 2"]);
}
