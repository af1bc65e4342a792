//! Xiangqi's moves, endings, FEN and notation.

use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{BadPosition, Game, Illegal, MoveError, Outcome, Reason, Side, View};

use crate::played;

fn outcome(rule: Rule, fen: &str, moves: &str) -> Option<Outcome> {
    played::<Position>(rule, fen, moves).outcome()
}

fn read(fen: &str, text: &str) -> Result<String, MoveError> {
    played::<Position>(Rule::Wxf, fen, "").try_play_text(text).map(|mv| mv.to_string())
}

#[test]
fn a_refused_move_names_the_rule_that_it_breaks() {
    for (fen, mv, why) in [
        ("", "e4e5", Illegal::NoPiece),
        ("", "h7e7", Illegal::NotYourPiece),
        ("", "a0b0", Illegal::OwnPiece),
        ("", "a0b1", Illegal::WrongWay),
        ("", "a0a0", Illegal::WrongWay),
        ("", "a0a5", Illegal::PathBlocked),
        ("", "b0d1", Illegal::HorseLeg),
        ("", "马八进六", Illegal::HorseLeg),
        ("", "b2b7", Illegal::CannonScreen),
        ("", "a3b3", Illegal::PawnDirection),
        ("", "d0c1", Illegal::LeavesPalace),
        ("4k4/9/9/9/9/2B6/3N5/9/9/3K5 w", "c4e2", Illegal::ElephantEye),
        ("4k4/9/9/9/9/2B6/3N5/9/9/3K5 w", "c4a6", Illegal::ElephantRiver),
        ("4k4/9/9/9/9/2B6/3N5/9/9/3K5 w", "d0e0", Illegal::FacingGenerals),
        ("3rk4/9/9/9/9/9/3N5/9/9/3K5 w", "d3e5", Illegal::InCheck),
    ] {
        assert_eq!(read(fen, mv), Err(why.into()), "{mv}");
    }
}

#[test]
fn a_check_that_an_advisor_can_answer_is_not_mate() {
    let mut line = played::<Position>(Rule::Wxf, "c3k2C1/4a4/6R2/9/9/9/9/9/9/3K5 w", "g7g9");
    assert_eq!(View::new(&line).marks.check.as_deref(), Some("e9"));
    line.try_play_text("e8f9").unwrap();
}

#[test]
fn mate_and_stalemate_both_lose() {
    let red_wins = |reason| Some(Outcome::win(Side::First, reason));
    assert_eq!(
        outcome(Rule::Wxf, "4k4/R8/1R7/9/9/9/9/9/9/3K5 w", "b7b9"),
        red_wins(Reason::Checkmate)
    );
    assert_eq!(
        outcome(Rule::Wxf, "5k3/9/R8/9/9/9/9/9/9/4K4 w", "a7a8"),
        red_wins(Reason::Stalemate)
    );
}

#[test]
fn the_120th_quiet_ply_draws_unless_it_mates() {
    let fen = "4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 119 90";
    assert_eq!(outcome(Rule::Wxf, fen, ""), None);
    assert_eq!(outcome(Rule::Wxf, fen, "b7b6"), Some(Outcome::draw(Reason::NoCapture)));
    assert_eq!(outcome(Rule::Wxf, fen, "b7b9").unwrap().reason, Reason::Checkmate);
    assert_eq!(outcome(Rule::Capture, fen, "b7b6"), None);
}

#[test]
fn only_ten_of_a_sides_checks_and_their_replies_count_toward_the_draw() {
    let (fen, checks) = (
        "3k5/9/9/r8/r8/9/9/9/7R1/5K3 w - - 94 80",
        "h1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1e9 d9d8 e9d9 d8e8 d9e9 \
        e8d8 e9d9 d8e8 d9d8 e8e7 d8e8 e7d7 e8d8 d7e7 d8e8 e7d7 e8e7 d7d8",
    );
    let mut line = played::<Position>(Rule::Wxf, fen, checks);
    let position = line.position();
    assert_eq!(
        (line.outcome(), position.quiet_plies(), position.counted_plies()),
        (None, 120, 114)
    );
    assert!(position.to_string().ends_with(" 114 93"));
    assert_eq!(Position::read(&position.to_string(), Rule::Wxf).as_ref(), Ok(position));

    for mv in ["f0f1", "a6b6", "f1f2", "b6c6", "f2f1", "c6c7"] {
        line.try_play_text(mv).unwrap();
    }
    assert_eq!(line.outcome(), Some(Outcome::draw(Reason::NoCapture)));
}

#[test]
fn taking_the_last_attacker_draws() {
    let fen = "4k4/9/9/9/9/9/9/9/3p5/3K5 w";
    assert_eq!(outcome(Rule::Wxf, fen, "d0d1"), Some(Outcome::draw(Reason::NoAttackers)));
    assert_eq!(outcome(Rule::Capture, fen, "d0d1"), None);
}

#[test]
fn under_the_capture_rule_a_general_takes_the_one_that_it_faces() {
    let line = played::<Position>(Rule::Capture, "4k4/9/9/9/9/9/9/9/9/3K5 w", "d0e0 将5进9");
    assert_eq!(line.outcome(), Some(Outcome::win(Side::Second, Reason::GeneralCaptured)));
    assert_eq!(line.clone().try_play_text("e0e1"), Err(MoveError::GameOver));
}

#[test]
fn an_unsound_fen_says_what_is_wrong() {
    for (fen, cause) in [
        ("", "10 ranks"),
        ("4k4/9/9/9/9/9/9/9/9/3K6 w", "rank 0 has 10 points"),
        ("4k4/9/9/9/9/9/9/9/9/3K4Q w", "'Q' is not a piece"),
        ("4k4/9/9/9/9/9/9/9/9/3K5 x", "side to move"),
        ("4k4/9/9/9/9/9/9/9/9/3K5 w - - many", "not a move counter"),
        ("9/9/9/9/9/9/9/9/9/3K5 w", "black has no general"),
        ("4k4/9/9/9/9/9/9/9/9/K8 w", "red general cannot stand on a0"),
        ("4k4/9/9/9/9/9/9/9/9/RRRK5 w", "red has 3 chariots"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "face each other"),
        ("R3k4/9/9/9/9/9/9/9/9/3K5 w", "not to move is in check"),
    ] {
        let error: BadPosition = Position::read(fen, Rule::Wxf).unwrap_err();
        assert!(error.to_string().contains(cause), "{fen}: {error}");
    }
}

#[test]
fn a_move_is_read_in_any_script_and_width() {
    for text in
        ["h2e2", "H2-E2", "炮二平五", "砲2平5", "炮２平５", "C2=5", "c2.5", "Ｃ２＝５", "炮二 平五"]
    {
        assert_eq!(read("", text).as_deref(), Ok("h2e2"), "{text}");
    }
    assert_eq!(read("", "炮二"), Err(MoveError::Unreadable));
}

const THREE_PAWNS: &str = "3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w";
const TWO_FILES: &str = "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w";
const TWO_CHARIOTS: &str = "3k5/9/9/9/R8/9/9/R8/9/4K4 w";

#[test]
fn like_pieces_on_one_file_are_told_apart() {
    for (fen, mv, chinese, wxf) in [
        (TWO_CHARIOTS, "a5b5", "前车平八", "R+=8"),
        (TWO_CHARIOTS, "a2a0", "后车退二", "R--2"),
        (THREE_PAWNS, "e6d6", "中兵平六", "25=6"),
        (TWO_FILES, "g6f6", "二兵平四", "23=4"),
        (TWO_FILES, "c7d7", "三兵平六", "17=6"),
        ("3k5/9/9/p8/9/9/9/5A3/9/4KA3 w", "f2e1", "仕四退五", "A4-5"),
    ] {
        let position = Position::read(fen, Rule::Wxf).unwrap();
        let written = position.notation(mv.parse().unwrap()).unwrap();
        assert_eq!((written.chinese.as_str(), written.wxf.as_str()), (chinese, wxf));
        assert_eq!((read(fen, chinese).unwrap(), read(fen, wxf).unwrap()), (mv.into(), mv.into()));
    }
    assert_eq!(read(TWO_FILES, "前七平六").as_deref(), Ok("c7d7"));
    assert_eq!(read(TWO_CHARIOTS, "+R=8").as_deref(), Ok("a5b5"));
}

#[test]
fn legality_tells_which_piece_a_file_names() {
    assert_eq!(read(TWO_CHARIOTS, "车九进四").as_deref(), Ok("a5a9"));
    assert_eq!(read(TWO_CHARIOTS, "车九平八"), Err(MoveError::Ambiguous));
}
