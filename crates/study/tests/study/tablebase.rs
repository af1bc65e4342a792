//! Endings that the tables cover, and reviews that go deeper.

use std::cell::Cell;

use qishe_boards::xiangqi::Board;
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{AnyLine, Game, GameKind};
use qishe_study::PerfectResult::{Draw, Loss, Win};
use qishe_study::{Grade, Odds, Reviewer, Variation, Why, Worth, glance};

use crate::analysis::analysis;
use crate::{KNOWLEDGE, patient, record};

/// A horse beats a lone advisor, but takes long about it.
const HORSE_AGAINST_ADVISOR: &str = "4k4/9/3a5/9/9/9/9/9/9/N2K5";

fn xiangqi(start: &str) -> AnyLine {
    record(GameKind::Xiangqi, Some(start), "").main_line()
}

#[test]
fn a_covered_position_is_exact_for_either_side() {
    let best = |start: &str| analysis(&xiangqi(start), |_| true).lines.remove(0);
    let won = best(&format!("{HORSE_AGAINST_ADVISOR} w"));
    assert_eq!(won.worth, Some(Worth::Exact { result: Win }));
    assert_eq!((won.chances, won.odds), (Some(100), Some(Odds { win: 100, draw: 0, loss: 0 })));
    assert!(won.steps.len() > 5);
    let lost = best(&format!("{HORSE_AGAINST_ADVISOR} b"));
    assert_eq!(lost.worth, Some(Worth::Exact { result: Loss }));
    let held = glance(&xiangqi("2b1ka3/4a4/4b4/9/9/9/9/9/9/R2K5 w"), patient());
    assert_eq!(held.worth, Some(Worth::Exact { result: Draw }));
    assert_eq!((held.chances, held.odds), (Some(50), Some(Odds { win: 0, draw: 100, loss: 0 })));
}

#[test]
fn near_the_draw_by_quiet_plies_neither_a_win_nor_a_late_one_is_called_exact() {
    let worths = |plies| {
        let line = xiangqi(&format!("{HORSE_AGAINST_ADVISOR} w - - {plies} 90"));
        Vec::from_iter(analysis(&line, |_| true).lines.iter().map(|it| it.worth.unwrap()))
    };
    let board =
        Board::of(&Position::read(&format!("{HORSE_AGAINST_ADVISOR} w"), Rule::Wxf).unwrap());
    let needed = KNOWLEDGE.tablebase().probe(&board.unwrap()).unwrap().plies().unwrap();
    assert_eq!(worths(100 - needed)[0], Worth::Exact { result: Win });
    let last_chance = worths(120 - needed);
    assert!(matches!(last_chance[0], Worth::Estimate { score: 1.. }), "{last_chance:?}");
    assert!(last_chance.iter().all(|it| it.is_estimate()), "{last_chance:?}");
}

#[test]
fn a_lead_that_wins_nothing_is_not_called_a_win() {
    // A draw in 屠景明's 象棋实用残局, and beyond the tables that ship.
    let line = xiangqi("9/3k1P3/3a1r3/9/9/3R5/9/4B4/9/3K5 w");
    let best = analysis(&line, |it| it.nodes > Some(1_000_000)).lines.remove(0);
    assert!(
        best.worth.unwrap().is_estimate() && (50..75).contains(&best.chances.unwrap()),
        "{best:?}"
    );
}

#[test]
fn a_move_that_throws_a_won_ending_away_is_a_blunder_and_says_so() {
    let start = Some("4k4/9/3a5/5N3/9/9/9/9/9/3K5 w");
    let review =
        |mv| Reviewer::new(&record(GameKind::Xiangqi, start, mv)).finish(patient()).remove(0);
    assert_eq!(review("f6h5").grade, Grade::Good);
    let lost_horse = review("f6e8");
    assert_eq!((lost_horse.grade, lost_horse.chances), (Grade::Blunder, 50));
    assert!(lost_horse.why.contains(&Why::SettlesResult { result: Draw }), "{:?}", lost_horse.why);
}

#[test]
fn a_deep_review_takes_its_advisers_word_except_where_the_result_is_known() {
    let asked = Cell::new(0);
    // It likes the first legal move, and thinks that Red is always far ahead.
    let adviser = |line: &AnyLine| {
        asked.set(asked.get() + 1);
        let score = if line.plies().is_multiple_of(2) { 777 } else { -777 };
        vec![Variation::quoted(line, Some(Worth::Estimate { score }), &line.legal_moves()[..1])]
    };
    let review = |start: Option<&str>, moves| {
        Reviewer::new(&record(GameKind::Xiangqi, start, moves))
            .finish(patient().deep(Some(&adviser)))
    };
    review(Some(&format!("{HORSE_AGAINST_ADVISOR} w")), "a0b2");
    assert_eq!(asked.get(), 0);
    let worths: Vec<_> = review(None, "h2e2 h9g7").iter().map(|it| it.worth).collect();
    assert_eq!(worths, [777, -777].map(|score| Worth::Estimate { score }));
}

#[test]
fn a_winner_who_has_moved_to_and_fro_still_wins_exactly() {
    let mut line = xiangqi(&format!("{HORSE_AGAINST_ADVISOR} w"));
    let best = |line: &AnyLine| analysis(line, |_| true).lines.remove(0);
    let (there, reply) = (best(&line).steps[0].mv.clone(), best(&line).steps[1].mv.clone());
    let back = |mv: &str| format!("{}{}", &mv[2..], &mv[..2]);
    for mv in [there.clone(), reply.clone(), back(&there), back(&reply)] {
        line.try_play(&mv).unwrap();
    }
    assert_eq!(best(&line).worth, Some(Worth::Exact { result: Win }));
}
