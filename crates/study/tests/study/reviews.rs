//! Which moves a review marks, and what it says of them.

use qishe_engine::{Engine, Knowledge, Limits, search};
use qishe_records::{NodeId, Record};
use qishe_rules::xiangqi::Role;
use qishe_rules::{Colour, GameKind, Line, Variant, gomoku, othello, xiangqi};
use qishe_study::{
    Grade, Language, MoveReview, Review, Threat, Why, WinKind, Worth, accuracy, annotate, glance,
};

use crate::{patient, record, review, review_back_to};

const CHARIOT_FOR_CANNON: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 h9h7";
const ENDGAME: &str = "-XOOOOO--XXOOO--OXOXOOOOXXOOXOOOXXOOOXOOXXOOOXOOXOOOOO--OOOOOO-- O";

fn last_move(game: GameKind, start: Option<&str>, moves: &str) -> MoveReview {
    let plies = moves.split(' ').count();
    review(&record(game, start, moves), plies - 1).remove(0)
}

/// The engine plays both sides, until a level position has a move that throws the game away.
fn planted<G: Engine>(seed: u64) -> String {
    let (mut rng, mut line) = (fastrand::Rng::with_seed(seed), Line::<G>::default());
    loop {
        let limits = Limits { lines: 400, ..Limits::nodes(150_000) };
        let found = search(
            &Knowledge::default(),
            &line,
            &line.legal_moves(),
            Limits { depth: 5, ..limits },
        )
        .candidates;
        let (best, worst) = (&found[0], found.last().unwrap());
        if line.moves().len() >= 6 && best.score > -200 && worst.score < -600 {
            line.play_unchecked(worst.mv);
            return line.moves().iter().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ");
        }
        let is_level = |score: i32| score.abs() <= best.score.abs().clamp(60, 150);
        let level: Vec<_> = found.iter().take(40).filter(|it| is_level(it.score)).take(3).collect();
        line.play_unchecked(rng.choice(level).unwrap_or(best).mv);
    }
}

#[test]
fn a_planted_blunder_is_marked_and_its_better_move_is_not() {
    for seed in 0..3 {
        let games = [
            planted::<xiangqi::Position>(seed),
            planted::<gomoku::Position>(seed),
            planted::<othello::Position>(seed),
        ];
        for (game, moves) in GameKind::ALL.into_iter().zip(games) {
            let blunder = last_move(game, None, &moves);
            assert_eq!(blunder.grade, Grade::Blunder, "{moves}: {blunder:?}");
            let mended = format!("{} {}", moves.rsplit_once(' ').unwrap().0, blunder.best[0].mv);
            assert_eq!(last_move(game, None, &mended).grade, Grade::Good, "{mended}");
        }
    }
}

#[test]
fn each_reason_is_given_where_it_holds() {
    use GameKind::{Gomoku, Othello, Xiangqi};
    let for_cannon = Why::LosesPiece { piece: Role::Chariot, in_return: Some(Role::Cannon) };
    let ignores = |threat| Why::IgnoresThreat { threat };
    let chariot_hangs = ignores(Threat::Piece { piece: Role::Chariot });
    for (game, start, moves, why) in [
        (Xiangqi, None, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7", for_cannon),
        (
            Xiangqi,
            None,
            "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 a6a5",
            Why::MissesPiece { piece: Role::Chariot },
        ),
        (
            Xiangqi,
            Some("4k4/R8/9/9/9/8r/8r/9/4A4/1R1K1A3 w"),
            "b0b1",
            Why::MissesWin { by: WinKind::Mate, moves: 1 },
        ),
        (
            Xiangqi,
            Some("4k4/R8/9/9/9/7r1/8r/9/4A4/1R1K1A3 b"),
            "i3i4",
            Why::AllowsWin { by: WinKind::Mate, moves: 1 },
        ),
        (Gomoku, None, "h8 h9 i8 i9 j8 a1", Why::AllowsWin { by: WinKind::Fours, moves: 2 }),
        (
            Gomoku,
            Some("15:e8,f8,g8,h9,h10:d8,k4,k5,k6,o13:b"),
            "a15",
            Why::MissesWin { by: WinKind::Fours, moves: 3 },
        ),
        (Gomoku, None, "h8 i9 i8 a1", Why::FarFromPlay),
        (Gomoku, None, "h8 i9 i8 a1 j8 a3", ignores(Threat::OpenThree)),
        (Gomoku, None, "h8 g8 i8 g9 j8 g7 k8 h9", ignores(Threat::Four)),
        (Xiangqi, None, "b2e2 b7e7 e2e6 e7e3 h2h4 a6a5", ignores(Threat::Mate)),
        (Xiangqi, Some("3ak4/4a4/4b4/9/2n6/9/1R7/9/4A4/3AK3R w"), "i0i1", chariot_hangs),
        (Othello, None, "e6 f4 e3 f6 g5 d6 e7 f5", Why::AllowsWipeOut { moves: 1 }),
        (Othello, None, "e6 f4 e3 f6 g5 d6 e7 f5 g4", Why::MissesWipeOut { moves: 1 }),
        (Xiangqi, None, "b2b9 a6a5", Why::MissesPiece { piece: Role::Cannon }),
        (Xiangqi, None, "b2b9 a6a5 i3i4", ignores(Threat::Piece { piece: Role::Cannon })),
        (Xiangqi, None, "b2b9 a6a5 a3a4", ignores(Threat::Piece { piece: Role::Cannon })),
        (Othello, Some(ENDGAME), "g7", Why::GivesCorner { square: "h1".to_owned() }),
        (Othello, Some(ENDGAME), "g7 h8", Why::MissesCorner { square: "h1".to_owned() }),
    ] {
        let marked = last_move(game, start, moves);
        assert!(marked.grade > Grade::Good && marked.why.contains(&why), "{moves}: {marked:?}");
    }
}

#[test]
fn every_mark_in_a_random_game_is_explained() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in GameKind::ALL {
        let mut line = record(game, None, "").main_line();
        let moves =
            [(); 10].map(|()| line.try_play(&rng.choice(line.legal_moves()).unwrap()).unwrap());
        let reviews = review(&record(game, None, &moves.join(" ")), 0);
        let marked: Vec<_> = reviews.iter().filter(|it| it.grade > Grade::Good).collect();
        assert!(!marked.is_empty() && marked.iter().all(|it| !it.why.is_empty()), "{marked:?}");
    }
}

#[test]
fn a_wipe_out_that_was_played_is_proved_for_the_move_that_allowed_it() {
    let reviews = review(&record(GameKind::Othello, None, "e6 f4 e3 f6 g5 d6 e7 f5 c5"), 0);
    assert_eq!((reviews[7].grade, reviews[7].worth), (Grade::Blunder, Worth::Discs { lead: -64 }));
}

#[test]
fn an_export_tells_a_hopeless_move_from_a_winning_one() {
    let mut record = record(GameKind::Gomoku, None, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    let moves = review(&record, 0);
    annotate(&mut record, &moves, Language::En).unwrap();
    assert_eq!(record.comment(NodeId(8)), Some("The game was lost anyway. Ignores a four."));
    assert!(!record.comment(NodeId(9)).unwrap_or_default().contains("lost"));
}

#[test]
fn each_sides_pawn_has_its_own_character() {
    let mut record = record(GameKind::Xiangqi, None, "h2e2 h9g7");
    let mut moves = review(&record, 0);
    for review in &mut moves {
        let loses = Why::LosesPiece { piece: Role::Pawn, in_return: Some(Role::Elephant) };
        (review.grade, review.why) = (Grade::Inaccuracy, vec![loses]);
    }
    annotate(&mut record, &moves, Language::Zh).unwrap();
    assert!(record.comment(NodeId(1)).unwrap().contains("丢兵，只换回一象"));
    assert!(record.comment(NodeId(2)).unwrap().contains("丢卒，只换回一相"));
}

#[test]
fn a_renju_foul_loses_at_once() {
    let renju = Variant::new(GameKind::Gomoku, Some("renju"), Some(gomoku::Fouls::Lose)).unwrap();
    let record = Record::new(renju, Some("15:f8,g8,h6,h7:a1,a3,a5,o15:b"), ["h8"]).unwrap();
    assert_eq!(review(&record, 0)[0].why[0], Why::LosesAtOnce);
    assert_eq!(glance(&record.main_line(), patient()).chances, Some(100), "White's");
}

#[test]
fn a_review_made_in_pieces_is_the_same_and_is_written_into_its_record_once() {
    let mut record = record(GameKind::Xiangqi, None, CHARIOT_FOR_CANNON);
    let (moves, mut in_pieces) = (review(&record, 0), Review::default());
    [7, 6, 2, 0].into_iter().for_each(|first| review_back_to(&record, first, &mut in_pieces));
    assert_eq!(in_pieces.moves, moves);
    let marked: Vec<_> = moves.iter().filter(|it| it.grade > Grade::Good).collect();
    assert_eq!(marked, [&moves[6]]);
    assert!(accuracy(&moves, Colour::Red) < accuracy(&moves, Colour::Black));

    record.set_comment(NodeId(7), "My own note").unwrap();
    annotate(&mut record, &moves, Language::En).unwrap();
    let once = record.clone();
    annotate(&mut record, &moves, Language::En).unwrap();
    assert_eq!(record, once);
    let comment = record.comment(NodeId(7)).unwrap();
    assert!(
        comment.starts_with("My own note\nBlunder. Loses a chariot for a cannon. "),
        "{comment}"
    );
    assert_eq!(record.moves().join(" "), CHARIOT_FOR_CANNON);
    assert_eq!(record.next_moves(NodeId(6)).unwrap()[1].1, moves[6].best[0].mv);
}

#[test]
fn the_stones_of_a_swap_opening_are_not_judged() {
    let mut record = record(GameKind::Gomoku, None, "a1 h8 o15");
    assert_ne!(review(&record, 0)[0].grade, Grade::Good);
    record.set_tag("OpeningRule", "Swap2");
    let stones = review(&record, 0);
    assert_eq!(stones.iter().filter(|it| it.grade == Grade::Good && it.loss.is_none()).count(), 3);

    let first_stone = |moves| {
        let mut record = crate::record(GameKind::Gomoku, None, moves);
        record.set_tag("OpeningRule", "Swap2");
        review(&record, 0)[0].chances
    };
    assert_eq!(first_stone("h8 a1 h9"), first_stone("h8 h9 a1"));
}

#[test]
fn a_record_that_goes_on_past_a_repetition_is_reviewed_to_its_end() {
    let moves = "h0g2 h9g7 g2h0 g7h9 ".repeat(2) + "h2h9 i9h9";
    let marks = review(&record(GameKind::Xiangqi, None, &moves), 7);
    assert_eq!(marks.iter().map(|it| it.loss.is_some()).collect::<Vec<_>>(), [true; 3]);
}

#[test]
fn a_stored_review_of_the_first_version_is_still_read() {
    let stored: Vec<MoveReview> = serde_json::from_str(include_str!("review-v1.json")).unwrap();
    assert_eq!(stored.iter().map(|it| it.grade).collect::<Vec<_>>(), [Grade::Good, Grade::Blunder]);
}

#[test]
fn an_ignored_win_is_named_even_in_a_game_that_is_lost_anyway() {
    // Black has two ways to a four and an open three, and White's move meets neither.
    let start = "15:c3,d3,e3,f4,f5,c12,d12,e12,f11,f10:b3,b12,o1,o3,o5,o7,o9,o13,m15:w";
    let why = last_move(GameKind::Gomoku, Some(start), "m1").why;
    assert!(matches!(why[..], [Why::IgnoresThreat { threat: Threat::Win { .. } }, ..]), "{why:?}");
}
