//! Endings that the tables cover, and reviews that go deeper.

use std::cell::Cell;

use qishe_rules::{AnyLine, GameKind};
use qishe_study::PerfectResult::{Draw, Loss, Win};
use qishe_study::{Grade, Odds, Reviewer, Variation, Why, Worth, glance};

use crate::analysis::analysis;
use crate::{patient, record};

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
