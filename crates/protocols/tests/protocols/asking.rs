//! What is said to engines, and how their answers are read.

use qishe_protocols::answering::xiangqi::Command;
use qishe_protocols::asking::{
    Asker, Clock, Heard, Limits, PrincipalVariation, Protocol, Question, SearchOutput, Setup,
};
use qishe_rules::{AnyLine, GameKind, Side, Variant};

const CLOCK: Clock = Clock { own_ms: 61_500, opponent_ms: 9_000, increment_ms: 2_000 };

fn line(game: GameKind, rule: Option<&str>, moves: &str) -> AnyLine {
    let mut line = AnyLine::new(Variant::new(game, rule, None).unwrap(), None).unwrap();
    moves.split_whitespace().for_each(|mv| drop(line.try_play(mv).unwrap()));
    line
}

/// An asker that has heard this introduction.
fn greeted(protocol: Protocol, introduction: &[&str]) -> Box<dyn Asker> {
    let mut asker = protocol.asker(Setup { options: Vec::new(), without_book: true });
    asker.greet();
    introduction.iter().for_each(|line| drop(asker.hear(line)));
    asker
}

/// All that is sent for a move on the clock.
fn sent(asker: &mut dyn Asker, line: &AnyLine) -> Vec<String> {
    let limits = Limits { clock: Some(CLOCK), ..Limits::default() };
    let question = Question { line, is_new_game: false, limits };
    [asker.clear(&question).unwrap(), asker.prepare(&question).unwrap(), asker.ask(&question)]
        .concat()
}

fn answer(asker: &mut dyn Asker, text: &str) -> SearchOutput {
    let Heard::Answer(output) = asker.hear(text) else { panic!("{text:?} is no answer") };
    output
}

#[test]
fn ucci_counts_seconds_unless_the_engine_offers_milliseconds() {
    let line = line(GameKind::Xiangqi, None, "");
    let plain = sent(&mut *greeted(Protocol::Ucci, &[]), &line);
    assert_eq!(plain.last().unwrap(), "go time 61 increment 2 opptime 9 oppincrement 2");
    let exact = sent(&mut *greeted(Protocol::Ucci, &["option usemillisec type check"]), &line);
    assert_eq!(exact[..2], ["setoption usemillisec true", "setoption usebook false"]);
    assert!(exact.last().unwrap().starts_with("go time 61500 increment 2000"));
}

#[test]
fn ucci_gives_the_position_after_the_last_capture() {
    let line = line(GameKind::Xiangqi, None, "h2e2 h7e7 e2e6 d9e8");
    let fen = "rnbakabnr/9/1c2c4/p1p1C1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR b - - 0 2";
    let sent = sent(&mut *greeted(Protocol::Ucci, &[]), &line);
    assert!(sent.contains(&format!("position fen {fen} moves d9e8")), "{sent:?}");
}

#[test]
fn a_uci_engine_of_many_variants_counts_ranks_from_one() {
    let line = line(GameKind::Xiangqi, None, "h2e2 h9g7");
    let mut asker = greeted(Protocol::Uci, &["option name UCI_Variant type combo var xiangqi"]);
    let sent = sent(&mut *asker, &line);
    assert_eq!(sent[0], "setoption name UCI_Variant value xiangqi");
    assert!(sent[2].ends_with("moves h3e3 h10g8"), "{sent:?}");
    for (said, read) in [("a10a9", "a9a8"), ("b3b10", "b2b9"), ("a0a1", "'a0a1'"), ("炮a", "'炮a'")]
    {
        assert_eq!(answer(&mut *asker, &format!("bestmove {said} ponder a1a2")).mv.unwrap(), read);
    }
}

#[test]
fn both_xiangqi_clocks_read_back_as_they_were_meant() {
    let line = line(GameKind::Xiangqi, None, "h2e2");
    for protocol in [Protocol::Uci, Protocol::Ucci] {
        let sent = sent(&mut *greeted(protocol, &["option usemillisec type check"]), &line);
        let Some(Command::Go(go)) = Command::read(sent.last().unwrap()) else { panic!("{sent:?}") };
        assert_eq!(go.clock_ms(Side::Second, 1), Some((61_500, 2_000)));
    }
    let Some(Command::Go(go)) = Command::read("go time 60 increment 1") else { panic!() };
    assert_eq!(go.clock_ms(Side::First, 1000), Some((60_000, 1_000)));
}

#[test]
fn an_answer_carries_the_last_word_on_the_best_line() {
    let mut asker = greeted(
        Protocol::Uci,
        &[
            "info depth 9 multipv 1 score mate -3 nodes 77 pv a0a1",
            "info depth 9 multipv 2 score cp 5 pv a0a2",
            "info string depth 1",
        ],
    );
    let output = answer(&mut *asker, "bestmove (none)");
    let line =
        |score, mv: &str| PrincipalVariation { score: Some(score), moves: vec![mv.to_owned()] };
    let lines = vec![line(-29_997, "a0a1"), line(5, "a0a2")];
    assert_eq!(lines.iter().map(PrincipalVariation::mate_in).collect::<Vec<_>>(), [Some(-3), None]);
    assert_eq!(
        output,
        SearchOutput { mv: None, score: Some(-29_997), depth: Some(9), nodes: Some(77), lines }
    );
}

#[test]
fn gomocup_sends_a_board_once_and_then_turns() {
    let renju = |moves| line(GameKind::Gomoku, Some("renju"), moves);
    let mut asker = greeted(Protocol::Gomocup, &[]);
    let first = sent(&mut *asker, &renju("h8 a15 b1"));
    assert_eq!(first[..2], ["START 15", "INFO rule 4"]);
    assert!(first.ends_with(&["BOARD", "7,7,2", "0,0,1", "1,14,2", "DONE"].map(String::from)));
    assert_eq!(asker.hear("MESSAGE 3,3"), Heard::Nothing);
    assert_eq!(answer(&mut *asker, "2,0\r").mv.unwrap(), "c15");

    let next = sent(&mut *asker, &renju("h8 a15 b1 c15 o1"));
    assert_eq!(next, ["INFO timeout_turn 61500", "INFO time_left 61500", "TURN 14,14"]);
    assert_eq!(answer(&mut *asker, "15,0").mv.unwrap(), "15,0");
    assert_eq!(sent(&mut *asker, &renju("h8"))[0], "RESTART");
    assert_eq!(asker.hear("ERROR unsupported size"), Heard::Refusal("unsupported size".into()));
}

#[test]
fn a_renju_board_is_in_the_order_of_play_whoever_has_passed() {
    for (moves, stones) in [
        ("h8 h9 h10 h11 pass h12 a15", "7,7,2 7,6,1 7,5,2 7,4,1 7,3,1 0,0,2"),
        ("h8 h9 h10 h11 pass", "7,7,2 7,6,1 7,5,2 7,4,1"),
        ("h8 h9 h10 pass", "7,7,1 7,6,2 7,5,1"),
    ] {
        let line = line(GameKind::Gomoku, Some("renju"), moves);
        let sent = sent(&mut *greeted(Protocol::Gomocup, &[]), &line).join(" ");
        assert!(sent.ends_with(&format!("BOARD {stones} DONE")), "{moves}: {sent}");
    }
}

#[test]
fn nboard_sends_the_game_with_its_clock_and_waits_for_its_own_ping() {
    let mut asker = greeted(Protocol::NBoard, &[]);
    let sent = sent(&mut *asker, &line(GameKind::Othello, None, "f5 d6"));
    assert!(sent[1].starts_with("set game (;GM[Othello]TI[1:01.500/0:02]"), "{sent:?}");
    assert!(sent[1].ends_with("B[F5//2]W[D6//2];)"));
    let understood = qishe_protocols::answering::othello::TimedGame::read(&sent[1]).unwrap();
    assert_eq!(understood.clock().map(|(left, _)| left.as_millis()), Some(61_500));
    assert_eq!([asker.hear("pong 1"), asker.hear("pong 2")], [Heard::Nothing, Heard::Ready]);
    for said in ["=== C3/-1.25/0.1", "=== C3 -1.25 0.1"] {
        let output = answer(&mut *asker, said);
        assert_eq!((output.mv.unwrap().as_str(), output.score), ("C3", Some(-125)));
    }
}
