//! What is made of a position, and what is said of each try at it.

use qishe_puzzles::{Attempt, BadTry, Consequence, Goal, Hint, Mark, Puzzle, Ruling};
use qishe_rules::{Illegal, MoveError};
use qishe_themes::Theme;

use crate::{compose, try_move, with_solver};

/// Red wins with any move, and mates soonest with either chariot.
const TWO_CHARIOTS: &str = "4k4/9/9/R8/8R/9/9/9/9/3K5 w";
/// Black's chariot mates at once unless Red's does.
const RACE: &str = "3k5/9/9/9/9/8R/9/r8/2p2p3/4K4 w";
/// Black has a four-three at h8, and White an open three.
const FOUR_THREE: &str = "15:e8,f8,g8,h9,h10:d8,c3,d3,e3,a15:b";
const OTHELLO: &str = "OOXOOOOOXXXXOO-OXXXOOOXOXXXXOOOOXXOXXOOOXXOXXXOOX-OOOOXOX-O-XXXX X";

fn ruling(puzzle: &Puzzle, mv: &str) -> Ruling {
    try_move(&mut Attempt::new(puzzle), puzzle, mv)
}

/// Plays the move that the last hint shows until the end.
fn play_out(mut attempt: Attempt, puzzle: &Puzzle) -> Attempt {
    while !attempt.is_over() {
        let mut helped = attempt.clone();
        helped.give_hints(puzzle, 9).unwrap();
        let Some(Hint::Move { mv }) = helped.hints(puzzle).unwrap().0.pop() else { panic!() };
        assert_eq!(try_move(&mut attempt, puzzle, &mv), Ruling::Right);
    }
    attempt
}

#[test]
fn each_kind_of_position_gets_its_goal() {
    let goal = |rule, position| compose(rule, position).map(|it| it.goal);
    assert_eq!(goal("xiangqi", RACE), Some(Goal::Mate));
    assert_eq!(goal("xiangqi", "2b1k4/4a4/9/7N1/3C5/2Bn5/9/4B4/4n4/5K3 w"), Some(Goal::Gain));
    assert_eq!(goal("xiangqi", "9/3k5/PP1a1a3/9/9/9/9/9/9/5K3 b"), Some(Goal::Defend));
    assert_eq!(goal("gomoku", FOUR_THREE), Some(Goal::Fours));
    assert_eq!(goal("othello", OTHELLO), Some(Goal::Win));
    assert_eq!(
        goal("xiangqi", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"),
        None
    );
    assert_eq!(goal("gomoku", "15:h8:h9:b"), None);
}

#[test]
fn another_mate_that_is_as_quick_is_accepted_and_can_be_played_to_the_end() {
    let puzzle = compose("xiangqi", TWO_CHARIOTS).unwrap();
    let keys = puzzle.start().unwrap().legal_moves().into_iter();
    let keys: Vec<_> = keys.filter(|mv| ruling(&puzzle, mv) == Ruling::Right).collect();
    assert!(keys.len() > 1, "{keys:?}");
    for key in keys {
        let mut attempt = Attempt::new(&puzzle);
        try_move(&mut attempt, &puzzle, &key);
        let attempt = play_out(attempt, &puzzle);
        assert!(attempt.played().len() <= puzzle.line.len());
        assert!(attempt.line(&puzzle).unwrap().outcome().is_some());
        assert_eq!(attempt.mark(), Mark::Clean);
    }
}

#[test]
fn a_move_that_wins_more_slowly_is_taken_back_and_costs_nothing() {
    let puzzle = compose("xiangqi", TWO_CHARIOTS).unwrap();
    let mut attempt = Attempt::new(&puzzle);
    assert_eq!(try_move(&mut attempt, &puzzle, "d0d1"), Ruling::Succeeds);
    assert_eq!(attempt, Attempt::new(&puzzle));
}

#[test]
fn a_wrong_move_is_refuted_and_noted_once_and_an_illegal_one_is_only_refused() {
    let puzzle = compose("xiangqi", RACE).unwrap();
    let mut attempt = Attempt::new(&puzzle);
    let refused = with_solver(|solver| attempt.try_move(&puzzle, "i4h5", solver));
    assert_eq!(refused, Err(BadTry::Move(MoveError::Illegal(Illegal::WrongWay))));
    assert_eq!(attempt.mark(), Mark::Clean);
    for _ in 0..2 {
        let Ruling::Wrong { consequence, refutation } = try_move(&mut attempt, &puzzle, "i4i5")
        else {
            panic!()
        };
        let mut line = puzzle.start().unwrap();
        ["i4i5".to_owned()]
            .iter()
            .chain(&refutation)
            .for_each(|mv| drop(line.try_play(mv).unwrap()));
        assert_eq!((consequence, line.outcome().is_some()), (Consequence::Loss, true));
    }
    assert_eq!(attempt.misses(), [["i4i5"]]);
    assert_eq!(play_out(attempt, &puzzle).mark(), Mark::Missed);
}

#[test]
fn hints_come_in_steps_and_the_last_is_no_solve() {
    let puzzle = compose("gomoku", FOUR_THREE).unwrap();
    let mut attempt = Attempt::new(&puzzle);
    let mut step = |count| {
        attempt.give_hints(&puzzle, count).unwrap();
        let (mut hints, left) = attempt.hints(&puzzle).unwrap();
        (hints.pop().unwrap(), left, attempt.mark())
    };
    assert_eq!(step(1), (Hint::Theme { theme: Theme::FourThree }, 2, Mark::Hinted));
    assert_eq!(step(1).1, 2);
    let (Hint::Squares { squares }, 1, Mark::Hinted) = step(2) else { panic!() };
    assert!(squares.len() == 3 && squares.contains(&"h8".into()), "{squares:?}");
    assert_eq!(step(3), (Hint::Move { mv: "h8".into() }, 0, Mark::Shown));
    assert_eq!(play_out(attempt, &puzzle).mark(), Mark::Shown);
}

#[test]
fn a_pass_in_othello_is_made_for_whoever_must_and_every_other_first_move_is_wrong() {
    let puzzle = compose("othello", OTHELLO).unwrap();
    assert!(puzzle.line.contains(&"pass".into()) && puzzle.themes.contains(&Theme::ForcedPass));
    assert_eq!(play_out(Attempt::new(&puzzle), &puzzle).played(), puzzle.line);
    for mv in puzzle.start().unwrap().legal_moves().iter().filter(|&mv| *mv != puzzle.line[0]) {
        assert!(matches!(ruling(&puzzle, mv), Ruling::Wrong { .. }), "{mv}");
    }
}

#[test]
fn a_block_that_still_loses_to_a_long_attack_is_no_defence() {
    let lost = "15:f5,g9,h6,h8,h9,i6,i10,j7,j8,j9,k8:g6,g8,h7,h10,h11,i7,i8,i9,j5,j10:w";
    assert_eq!(compose("renju", lost), None);
}
