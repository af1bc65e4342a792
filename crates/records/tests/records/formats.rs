//! The files and links of other programs, each in a small example.

use std::io::Write;

use encoding_rs::GBK;
use qishe_records::{Cause, Format, Limits, Loss, MarkShape, NodeId, Reader, Record};
use serde_json::json;

use crate::reading::{only, summary};

const ENDGAME: &str = "4k4/9/9/9/9/9/9/9/3R5/5K3 w - - 0 1";

fn record(bytes: impl AsRef<[u8]>) -> Record {
    only(bytes).unwrap().record
}

fn tags(record: &Record) -> Vec<&str> {
    record.tags().map(|(_, value)| value).collect()
}

fn variations(record: &Record) -> serde_json::Value {
    serde_json::to_value(record).unwrap()["variations"].take()
}

#[test]
fn each_list_gives_its_moves() {
    let empty = "-".repeat(27);
    for (text, moves) in [
        (
            "1. P8-5 M2.3 2. M8.7 X1-2 3. X9-8 P2.4 4. X8.1 P2/2",
            "b2e2 b9c7 b0c2 a9b9 a0b0 b7b3 b0b1 b3b5",
        ),
        ("P2-5 p8-5 B7.1", "h2e2 h7e7 c3c4"),
        ("1. S4.5 Tg5.1 2. T3.5", "f0e1 e9e8 g0e2"),
        ("3k5/9/9/9/R8/9/9/R8/9/4K4 w\nXt-8 Tg4.1 X9.1", "a5b5 d9d8 a2a3"),
        ("1. P7+1 P7+1 2. B3+5", "c3c4 g6g5 g0e2"),
        ("黑H8 白I9 黑J8", "h8 i9 j8"),
        ("黑1 H8 白2 I9\n黑3：J8", "h8 i9 j8"),
        ("Black H8, White I9, Black J8", "h8 i9 j8"),
        ("1. B h8\n2. W i9\n3. B j8", "h8 i9 j8"),
        ("●H8 ○I9 ●J8", "h8 i9 j8"),
        ("黑H8 黑I9", "error 2 I9"),
        ("15\r\n15\r\n3\r\n7 7\r\n6 8\r\n6 7\r\n", "h8 i9 h9"),
        ("15\n15\n3\n7 7\n6 8\n", "error 0 "),
        (&format!("{empty}OX------XO{empty}Xf5d6c3"), "f5 d6 c3"),
        ("https://renjuportal.com/board?mvs=778696", "h8 i9 j9"),
        ("https://example.org/board?moves=f5d6c3d3", "f5 d6 c3 d3"),
    ] {
        assert_eq!(summary(text), [moves], "{text}");
    }
}

#[test]
fn a_position_is_read_however_it_is_pasted() {
    let board = "4k4/9/9/9/9/9/9/9/3R5/5K3";
    for (text, plies) in [
        (
            "局面：4将4/9/9/9/9/9/9/9/3車5/5帅3 红 - - 0 1\n标题：例一\n\n1. 車六平五 将5平4"
                .into(),
            2,
        ),
        ("4將4/9/9/9/9/9/9/9/3俥5/5帥3 w".into(), 0),
        (format!("https://xiangqiai.com/#/{board}%20w"), 0),
        (format!("看看 https://xiangqiai.com/#/{board} w - - 0 1 moves d1e1e9d9"), 2),
        (format!("https://www.chessdb.cn/query/?{board}%20w%20moves%20d1e1"), 1),
        (format!("http://www.chessdb.cn/chessdb.php?action=queryall&board={board}+w"), 0),
        (format!("https://www.pychess.org/analysis/xiangqi?fen={board}_w_-_-_0_1"), 0),
    ] {
        let record = only(&text).unwrap_or_else(|why| panic!("{text}: {why}")).record;
        assert_eq!((record.start().as_str(), record.move_count()), (ENDGAME, plies), "{text}");
    }
    // Nothing says whose chariot this is.
    assert!(only("4將4/9/9/9/9/9/9/9/3車5/5帥3 w").is_err());

    let dots = ".".repeat(27);
    assert_eq!(record(format!("{dots}wb......bw{dots} b")).start(), record("f5 d6").start());
    let ggs = "[8 -------- -------- -------- ---O*--- ---***-- -------- -------- -------- O]";
    assert_eq!(record(ggs).start(), record("f5 d6").line_to(NodeId(1)).unwrap().position());
}

#[test]
fn cbf_and_pfc_keep_their_variations_and_comments() {
    let cbf = record(
        r#"<?xml version="1.0"?><ChineseChessRecord Version="1.0"><Head><Red>甲</Red><Black>乙</Black>
        <RecordResult>1</RecordResult></Head><MoveList><Move value="00-00" /><Move value="77-47" />
        <Move value="70-62" branch="1" end="1"><![CDATA[稳健]]></Move><Move value="72-42" end="1" />
        </MoveList></ChineseChessRecord>"#,
    );
    let pfc = record(
        r#"<n version="2" win="1-0" red="甲" black="乙" m=""><n m="h2e2"><n m="h7e7" />
        <n default="true" m="h9g7" c="稳健" /></n></n>"#,
    );
    assert_eq!(cbf, pfc);
    assert_eq!((cbf.moves().join(" "), tags(&cbf)), ("h2e2 h9g7".into(), vec!["乙", "甲", "1-0"]));
    assert_eq!(variations(&cbf), json!([{"after": 1, "moves": ["h7e7"]}]));
    assert_eq!(cbf.comment(NodeId(2)), Some("稳健"));
}

#[test]
fn the_older_cbl_is_read_within_the_limit_on_unpacking() {
    let number = |number: usize| (number as u32).to_le_bytes().to_vec();
    let texts = |texts: &[&str]| -> Vec<u8> {
        let text =
            |text: &&str| [number(GBK.encode(text).0.len()), GBK.encode(text).0.into()].concat();
        texts.iter().flat_map(text).collect()
    };
    let mut pieces = vec![0; 32];
    (pieces[0], pieces[4], pieces[20]) = (0x49, 0x6A, 0x51);
    let game = [
        [pieces, number(4), texts(&[""]), number(1)].concat(),
        [texts(&["例", "", "", "", "", "甲", "乙"]), number(1), texts(&[""; 5])].concat(),
        [vec![1; 39], number(3)].concat(),
        vec![1, 0, 0x38, 0x48, 0, 0, 2, 0, 0x40, 0x30, 0, 0, 1, 0, 0x38, 0x37, 0, 0],
        GBK.encode("\r\n上||下\r\n\r\n").0.into(),
    ]
    .concat();
    let body =
        [texts(&[""; 5]), vec![0; 38], number(1), texts(&[""]), number(game.len() + 4), game]
            .concat();
    let header = [b"CCBridge".to_vec(), number(0x15), number(1), number(body.len())].concat();
    let mut packer = flate2::write::ZlibEncoder::new(header, flate2::Compression::fast());
    packer.write_all(&body).unwrap();
    let file = packer.finish().unwrap();

    let record = record(&file);
    assert_eq!((record.start().as_str(), tags(&record)), (ENDGAME, vec!["乙", "甲", "1-0", "例"]));
    assert_eq!(
        (record.moves().join(" "), record.comment(NodeId(2))),
        ("d1e1 e9d9".into(), Some("上\n下"))
    );
    assert_eq!(variations(&record), json!([{"after": 0, "moves": ["d1d2"]}]));
    let mut limits = Limits::default();
    limits.unpacked_bytes = 100;
    let refused = Reader::new().with_limits(limits).read_all("", &file).remove(0);
    assert_eq!(refused.unwrap_err().cause, Cause::UnpacksTooLarge { limit: 100 });
}

#[test]
fn an_xqf_file_may_hold_only_a_position_or_only_text() {
    let mut file = record(ENDGAME).write(Format::Xqf).unwrap().bytes;
    file[1026] = 0xF0;
    assert_eq!(record(&file).start(), ENDGAME);
    file[16..48].fill(0xFF);
    let problem = only(&file).unwrap_err();
    assert!(problem.cause == Cause::TextOnly && problem.is_harmless(true));
}

#[test]
fn contest_games_keep_their_headings() {
    let game =
        "{[C5][甲队][乙队][后手胜][2024.08.01 10:00 某市][校赛];B(H,8);W(I,9)MARK[1];B(J,10)}";
    assert_eq!(summary(&format!("{game}\n{game}")), ["h8 i9 j10"; 2]);
    assert_eq!(tags(&record(game)), ["甲队", "2024-08-01", "校赛", "0-1", "某市", "乙队"]);
    assert_eq!(summary("{[C5][a][b];B(H,8);W(9,I)}"), ["error 2 W(9,I)"]);
}

#[test]
fn othello_quest_and_egaroucid_are_read() {
    let quest = json!({"players": [{"name": "Alpha"}, {"id": "beta"}],
        "position": {"moves": [{"m": "f5"}, {"m": "d6"}, {"m": "c3"}, {"s": "LOSE:RESIGN"}]}});
    let quest = record(quest.to_string());
    assert_eq!(quest.moves(), ["f5", "d6", "c3"]);
    assert_eq!(tags(&quest), ["Alpha", "1-0", "resignation", "beta"]);

    let saved = json!({"date": "2025_01_02_10_00_00", "black_player": "Alpha", "memo": "m",
        "4": {"board_player": 34628173824u64, "board_opponent": 68853694464u64, "player": 0},
        "5": {"policy": 26}, "6": {"policy": 20}});
    let saved = record(serde_json::to_string_pretty(&saved).unwrap());
    assert_eq!((saved.start(), tags(&saved)), (quest.start(), vec!["Alpha", "2025-01-02"]));
    assert_eq!(saved.moves(), ["f5", "d6"]);
}

#[test]
fn labels_and_marks_are_kept_and_follow_their_moves() {
    let sgf = r"(;GM[4]TR[aa:ab](;B[aa])(;LB[ii:a\:\]][gg:胜]B[hh]AR[aa:cc]MA[hh]))";
    let mut record = record(sgf);
    let node = record.promote(NodeId(2)).unwrap();
    let marks = record.marks(node).iter();
    let marks: Vec<_> =
        marks.map(|it| (it.shape, &*it.at, it.text.as_deref().or(it.to.as_deref()))).collect();
    assert_eq!(
        marks,
        [
            (MarkShape::Label, "g9", Some("胜")),
            (MarkShape::Label, "i7", Some("a:]")),
            (MarkShape::Cross, "h8", None),
            (MarkShape::Arrow, "a15", Some("c13")),
        ]
    );
    assert_eq!(record.marks(NodeId::START).len(), 2);
    for format in [Format::Json, Format::Sgf] {
        assert_eq!(only(record.write(format).unwrap().bytes).unwrap().record, record);
    }
    assert!(record.write(Format::Psq).unwrap().losses.contains(&Loss::Marks));
    assert_eq!(only("(;GM[4];B[hh]LB[zz:1])").unwrap().warnings[0].cause, Cause::MarksDropped);
}

#[test]
fn a_renlib_label_is_shown_before_its_move() {
    let nodes = b"\x78\x00\x68\xC1\x00\x01a\x00\x69\x43\x00\x01c\x00";
    let record = record([&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], nodes].concat());
    let labels = record.marks(NodeId(1)).iter().map(|it| (&*it.at, it.text.as_deref().unwrap()));
    assert_eq!(labels.collect::<Vec<_>>(), [("h9", "a"), ("i9", "c")]);
    assert_eq!(record.move_count(), 2);
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (name, bytes, format) in [
        ("a", &b"GL\xD0\x07\0\0"[..], "CHN"),
        ("a", b"1 62 21 32 1 0 1 2 2 0 1 0 10 32", "CHE"),
        ("a", b"Moves7C-4C7J-6HEndsCommentsEnd", "MXQ"),
        ("a.CCM", b"\x01\0\x12\0\0\0", "CCM"),
        ("a", b"{[C6][a][b];B(J,10)}", "C6"),
    ] {
        let problem = Reader::new().read_all(name, bytes).remove(0).unwrap_err();
        assert_eq!(problem.cause, Cause::Unsupported);
        assert!(problem.text.unwrap().starts_with(format));
    }
}

#[test]
fn a_record_with_nothing_to_call_it_by_takes_its_file_s_name() {
    let titles = |name: &str, text: &str| -> Vec<Option<String>> {
        let games = Reader::new().read_all(name, text.as_bytes()).into_iter().map(Result::unwrap);
        let title = |mut game: qishe_records::Imported| {
            game.name_after_file();
            game.record.tag("Title").map(str::to_owned)
        };
        games.map(title).collect()
    };
    let three = "(;GM[4];B[hh])(;GM[4];B[aa])(;GM[4]PB[a];B[hh])";
    assert_eq!(titles("书/花月.sgf", three), [Some("花月".into()), Some("花月 (2)".into()), None]);
    assert_eq!(titles("", "h8 i9"), [None]);
}

#[test]
fn pgn_keeps_arrows_and_circles_in_its_comments_and_other_commands_as_text() {
    let text = "[Game \"Chinese Chess\"]\n{[%csl Re9]} 1. h2e2 {good [%cal Ge2e6,Bb0c2] [%clk 1:00] [%cal Gz9z8]} *";
    let read = |bytes: Vec<u8>| record(bytes);
    let record = read(text.into());
    let marks =
        |node| record.marks(NodeId(node)).iter().map(|it| (it.shape, &*it.at)).collect::<Vec<_>>();
    assert_eq!(marks(0), [(MarkShape::Circle, "e9")]);
    assert_eq!(marks(1), [(MarkShape::Arrow, "b0"), (MarkShape::Arrow, "e2")]);
    assert_eq!(record.comment(NodeId(0)), None);
    assert_eq!(record.comment(NodeId(1)), Some("good  [%clk 1:00] [%cal Gz9z8]"));
    for format in [Format::Pgn, Format::PgnIccs, Format::Json] {
        let written = record.write(format).unwrap();
        assert_eq!((read(written.bytes), written.losses), (record.clone(), Vec::new()));
    }
    assert!(record.write(Format::Xqf).unwrap().losses.contains(&Loss::Marks));
}
