//! The lines of one position.

use std::cell::RefCell;

use qishe_rules::{AnyLine, GameKind};
use qishe_study::{Analysis, Analyst, Inquiry, Variation, Worth, after_pass, analyse, hint};

use crate::{KNOWLEDGE, patient, record};

/// The first analysis that is `enough`, or else the last.
pub(crate) fn analysis(line: &AnyLine, enough: impl Fn(&Analysis) -> bool) -> Analysis {
    let last = RefCell::new(None);
    let must_stop = || last.borrow().as_ref().is_some_and(&enough);
    analyse(line, Inquiry::USUAL, Analyst::new(&KNOWLEDGE, &must_stop), &mut |analysis| {
        *last.borrow_mut() = Some(analysis)
    });
    last.into_inner().unwrap()
}

fn played_out(line: &AnyLine, variation: &Variation) -> AnyLine {
    let mut line = line.clone();
    for step in &variation.steps {
        line.try_play(&step.mv).unwrap();
    }
    line
}

#[test]
fn three_different_legal_lines_come_best_first_in_the_players_notation() {
    for (game, moves) in [(GameKind::Xiangqi, "h2e2"), (GameKind::Gomoku, "h8 i9")] {
        let line = record(game, None, moves).main_line();
        let Analysis { lines, .. } = analysis(&line, |it| it.depth >= Some(5));
        let [first, second, third] = [0, 1, 2].map(|rank| &lines[rank].steps[0]);
        assert!(lines.len() == 3 && first != second && second != third && first != third);
        assert!(lines.is_sorted_by(|better, worse| better.chances >= worse.chances));
        assert!(lines.iter().all(|it| played_out(&line, it).plies() > line.plies() + 1));
        assert_eq!(first.notation.is_some(), game == GameKind::Xiangqi);
    }
}

#[test]
fn a_forced_win_is_played_out_to_its_end_whichever_side_is_to_move() {
    for (game, start, wins, plies) in [
        (GameKind::Xiangqi, "4k4/9/9/9/9/9/9/9/R8/1R1K5 w", true, 3),
        (GameKind::Gomoku, "15:e8,f8,g8,h9,h10:d8,a1,a3,o15,o13:b", true, 5),
        (GameKind::Gomoku, "15:e8,f8,g8,h8:a1,a3,o15:w", false, 2),
    ] {
        let line = record(game, Some(start), "").main_line();
        let best = analysis(&line, |it| it.depth >= Some(8)).lines.remove(0);
        assert_eq!(best.worth, Some(Worth::Forced { wins, plies }), "{start}");
        let winner = played_out(&line, &best).outcome().unwrap().winner.unwrap();
        assert_eq!(winner == line.turn(), wins, "{start}");
    }
}

#[test]
fn the_threat_is_the_other_sides_best_move_and_check_has_none() {
    let threat = |game, moves| {
        let passed = after_pass(&record(game, None, moves).main_line())?;
        Some(analysis(&passed, |_| true).lines.remove(0).steps.remove(0).mv)
    };
    assert_eq!(threat(GameKind::Gomoku, "h8 g8 i8 a2 j8 a4 k8").unwrap(), "l8");
    assert_eq!(threat(GameKind::Xiangqi, "b2e2 b7e7 e2e6 e7e3 h2h4"), Some("h4e4".to_owned()));
    assert_eq!(threat(GameKind::Xiangqi, "h2e2 h7e7 e2e6"), None);
    assert!(["c5", "d6", "e3", "f4"].contains(&&*threat(GameKind::Othello, "").unwrap()));
}

#[test]
fn a_finished_game_has_no_lines_and_no_hint() {
    let line = record(GameKind::Gomoku, None, "h8 a1 i8 a2 j8 a3 k8 a4 l8").main_line();
    assert_eq!(analysis(&line, |_| false).lines, []);
    assert_eq!(hint(&line, patient()), None);
}

#[test]
fn a_hint_blocks_a_four() {
    let line = record(GameKind::Gomoku, None, "h8 g8 i8 a2 j8 a4 k8").main_line();
    assert_eq!(hint(&line, patient()).unwrap().mv, "l8");
}
