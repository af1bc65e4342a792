//! Othello's endgames, held to the exact solver.

use qishe_engine::othello::solve;
use qishe_rules::othello::{Move, Position};
use qishe_rules::{AnyLine, Game, GameKind, Line};
use qishe_study::{Grade, Why, Worth, judge_attempt};

use crate::analysis::analysis;
use crate::{record, review};

/// The lines that lead to each position of a random game.
fn random_game(seed: u64) -> Vec<Line<Position>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = |line: &Line<Position>| {
        let mut next = line.clone();
        next.play_unchecked(rng.choice(line.legal_moves())?);
        Some(next)
    };
    std::iter::successors(Some(Line::default()), next).collect()
}

fn lead_after(position: &Position, mv: Move) -> i32 {
    let mut after = position.clone();
    after.play_unchecked(mv);
    -solve(&crate::KNOWLEDGE, &after, &|| false).score.unwrap()
}

#[test]
fn every_mark_in_the_endgame_agrees_with_the_solver() {
    let mut seen = Vec::new();
    for (seed, first) in [(1, 41), (2, 45), (3, 45), (4, 45), (5, 45), (6, 45)] {
        let game = random_game(seed).pop().unwrap();
        let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
        let marks = review(&record(GameKind::Othello, None, &moves.join(" ")), first);
        assert_eq!(first + marks.len(), moves.len());
        for ((position, mv), mark) in game.history().skip(first).zip(marks) {
            let (from, to) = (
                solve(&crate::KNOWLEDGE, &position, &|| false).score.unwrap(),
                lead_after(&position, mv),
            );
            assert_eq!(mark.worth, Worth::Discs { lead: to }, "{position}");
            assert_eq!(lead_after(&position, mark.best[0].mv.parse().unwrap()), from, "{position}");
            assert_eq!(mark.grade == Grade::Good, from == to, "{position}");
            assert_eq!(mark.grade == Grade::Blunder, from.signum() != to.signum(), "{position}");
            assert_eq!(mark.why.contains(&Why::LosesDiscs { from, to }), from != to, "{position}");
            seen.push(mark.grade);
        }
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 4, "the games must show every grade");
}

#[test]
fn every_legal_square_gets_its_exact_score() {
    for line in random_game(7).into_iter().skip(46).filter(|line| line.outcome().is_none()) {
        let lines = analysis(&AnyLine::Othello(line.clone()), |_| false).lines;
        assert_eq!(lines.len(), line.legal_moves().len());
        for found in lines {
            let lead = lead_after(line.position(), found.steps[0].mv.parse().unwrap());
            assert_eq!(found.worth, Some(Worth::Discs { lead }), "{}", line.position());
        }
    }
}

#[test]
fn a_mistake_is_mended_by_every_perfect_move_and_by_no_other() {
    let mut second_answers = 0;
    for line in (8..14).flat_map(|seed| random_game(seed).into_iter().skip(51)) {
        let lead = |mv| lead_after(line.position(), mv);
        let judge = |mv: Move| {
            judge_attempt(&AnyLine::Othello(line.clone()), &mv.to_string(), crate::patient())
                .unwrap()
        };
        let best = solve(&crate::KNOWLEDGE, line.position(), &|| false).score.unwrap();
        let Some(worse) = line.legal_moves().into_iter().find(|&mv| lead(mv) < best) else {
            continue;
        };
        let mistake = judge(worse);
        for mv in line.legal_moves() {
            let is_mended = mistake.is_mended_by(&AnyLine::Othello(line.clone()), &judge(mv));
            assert_eq!(is_mended, lead(mv) == best, "{} {mv}", line.position());
            second_answers += usize::from(is_mended && mistake.best[0].mv != mv.to_string());
        }
    }
    assert!(second_answers > 0);
}
