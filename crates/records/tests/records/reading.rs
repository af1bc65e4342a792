//! Files as they really come: untidy, damaged, packed, or far too large.

use std::io::{Cursor, Write};

use encoding_rs::{BIG5, GBK, WINDOWS_1252};
use qishe_records::{Cause, GameResult, Imported, Limits, NodeId, Problem, Reader};
use qishe_rules::{GameKind, Illegal, Side};

pub(crate) fn only(bytes: impl AsRef<[u8]>) -> Result<Imported, Problem> {
    let mut games = Reader::new().read_all("", bytes.as_ref());
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0)
}

/// Each game's moves, or its error's ply and text.
pub(crate) fn summary(text: &str) -> Vec<String> {
    let line = |game: Result<Imported, Problem>| match game {
        Ok(imported) => imported.record.moves().join(" "),
        Err(problem) => {
            format!("error {} {}", problem.ply.unwrap_or(0), problem.text.unwrap_or_default())
        }
    };
    Reader::new().read_all("", text.as_bytes()).into_iter().map(line).collect()
}

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn untidy_text_gives_the_same_game() {
    let xiangqi = [
        "1. 炮二平五 马８进７ 2. 马二进三 车９平８",
        "中炮对屏风马\r\r炮二平五\r馬8進7\r傌二進三\r車9平8\r",
        "炮二平五马8进7马二进三车9平8",
        "１、炮 二 平 五，马８进７；２、马二进三，车９平８（红胜）",
        "第1回合 红：炮二平五 黑：马8进7\n红方架中炮，如改走兵七进一另有变化。\n第2回合 红：马二进三 黑：车9平8",
        "R1 of the club's cup, 2024\n1.c2.5 h8+7!? 2.H2+3 R9=8 1-0\nThanks for reading",
        "1. H2-E2 H9-G7\n\n\n2. H0-G2 I9-H9",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "h3e3 h10g8 h1g3 i10h10",
        "1. Che2 Hg7 2. Hg2 Rh9",
        "1. che3 hg8 2. hg3 rh10",
        "Club cup (round 2)\n[event \"say \"hi\"\"] [RED \"a\"]\n1. h2e2 $1 ; best\n1... h9g7 2. h0g2 i9h9 *",
    ];
    let gomoku = [
        "H8,I9,J10",
        "h8i9j10",
        "1) h8 2) i9 3) j10",
        "Game 12\nh8\ni9\nj10",
        "h8-i9-j10",
        "Cup (final)\n(;gm[4];b[hh];w[ig];b[jf])",
    ];
    let othello = [
        "F5 D6 C3 D3 C4",
        "f5d6c3\nd3c4",
        "Moves: f5d6c3d3c4",
        "Cup [Black \"a\"] 1. f5 d6 2. c3 d3 3. c4",
        "1 f5 d6 2 c3 d3 3 c4",
        "ｆ５ｄ６ｃ３ｄ３ｃ４",
    ];
    for (texts, moves) in [
        (&xiangqi[..], "h2e2 h9g7 h0g2 i9h9"),
        (&gomoku, "h8 i9 j10"),
        (&othello, "f5 d6 c3 d3 c4"),
    ] {
        texts.iter().for_each(|text| assert_eq!(summary(text), [moves], "{text}"));
    }
}

#[test]
fn the_encoding_is_found_from_the_content() {
    let pgn = "[Red \"許銀川\"]\r\n1. 炮二平五 馬８進７ 2. 兵七進一 卒７進１ 3. 馬二進三 車９平８";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{FEFF}{pgn}");
    let files: [Vec<u8>; 5] = [
        marked.clone().into(),
        GBK.encode(pgn).0.into(),
        BIG5.encode(pgn).0.into(),
        utf16(&marked, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
    ];
    for file in files {
        let record = only(file).unwrap().record;
        assert_eq!((record.player(Side::First), record.move_count()), (Some("許銀川"), 6));
    }
    let latin = only(WINDOWS_1252.encode("[Black \"Frédéric Müller\"]\n1. f5 d6").0).unwrap();
    assert_eq!(latin.record.player(Side::First), Some("Frédéric Müller"));
}

#[test]
fn one_encoding_serves_a_whole_file_however_late_it_shows() {
    let plain = "[Red \"a\"]\n1. h2e2 *\n\n".repeat(4000);
    let chinese = "[Red \"胡荣华\"]\n1. 炮二平五 {全国象棋个人赛的常见开局} *\n\n";
    let file = format!("{plain}[Red \"吕钦\"]\n1. h2e2 *\n\n{plain}{chinese}");
    let games = Reader::new().read_all("", &GBK.encode(&file).0);
    let red = |at: usize| games[at].as_ref().unwrap().record.player(Side::First);
    assert_eq!([red(4000), red(8001)], [Some("吕钦"), Some("胡荣华")]);
}

#[test]
fn damage_is_reported_and_never_skipped() {
    for (text, error) in [
        ("1. 炮二平五 马8进7 2. 马二进十", "error 3 马二进十"),
        ("1. h2e2 h9g7 2. xyz i9h9", "error 3 xyz"),
        ("h8\ni9\nzz9\nj10", "error 3 zz9"),
        ("h8 i9 h8 j10", "error 3 h8"),
        ("f5d6c3d3a1", "error 5 a1"),
        ("[Red \"a\"]\n1. what now", "error 1 what"),
        ("1. h2e2 {never closed", "error 0 {never closed"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n", "error 2 9,x,0"),
        ("(;GM[4];B[hh];W[", "error 0 "),
    ] {
        assert_eq!(summary(text), [error], "{text}");
    }
}

#[test]
fn a_bad_game_does_not_take_the_next_with_it() {
    let pgn = "[Red \"a\"]\n1. h2e2 {open\n\n[Red \"b\"]\n\n[Red \"c\"]\n1. c3c4";
    assert_eq!(summary(pgn), ["error 0 {open", "", "c3c4"]);
    assert_eq!(summary("[Red \"a\"] 1. h2e1 *[Red \"b\"] 1. c3c4"), ["error 1 h2e1", "c3c4"]);
    assert_eq!(summary("(;GM[4];B[hh]\n(;GM[4];B[aa])"), ["error 0 ", "a15"]);
    assert_eq!(
        summary("f5d6c3d3\nf5d6c3d3a1\nf5f6e6f4"),
        ["f5 d6 c3 d3", "error 5 a1", "f5 f6 e6 f4"]
    );
}

#[test]
fn later_moves_settle_an_ambiguous_one_or_it_is_reported() {
    let start = "3k5/9/9/9/R8/9/9/R8/9/4K4 w\n1. 车九平八 将4进1";
    assert_eq!(summary(&format!("{start} 2. 车九退五")), ["a2b2 d9d8 a5a0"]);
    let problem = only(start).unwrap_err();
    assert_eq!((problem.ply, problem.cause), (Some(1), Cause::AmbiguousMove));
}

#[test]
fn a_forfeit_or_a_bad_variation_is_dropped_with_a_warning() {
    for (text, moves, cause) in [
        (
            "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n-1",
            1,
            Cause::Forfeit { reason: Illegal::Occupied },
        ),
        (
            "1. h2e2 (1. c3c4 a9a1) h9g7",
            3,
            Cause::VariationCut { reason: Some(Illegal::PathBlocked) },
        ),
    ] {
        let imported = only(text).unwrap();
        assert_eq!(imported.record.move_count(), moves);
        assert_eq!((imported.warnings[0].ply, &imported.warnings[0].cause), (Some(2), &cause));
    }
}

#[test]
fn playok_seats_become_colours_and_the_choice_is_kept() {
    let text =
        "[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n1. h8 h6 2. e6 black 3. i7 e5 0-1";
    let record = only(text).unwrap().record;
    assert_eq!(record.player(Side::First), Some("b"));
    assert_eq!(record.result(), Some(GameResult::Win(Side::First)));
    assert_eq!(record.tag("Swap"), Some("second player takes black after move 3"));
}

#[test]
fn rif_games_take_their_names_from_its_tables() {
    let xml = r#"<?xml version="1.0"?><database><rules><rule id="7" name="Soosyrv-8" category="1"/></rules>
        <players><player id="1" name="A" surname="B &amp; C"/></players>
        <tournaments><tournament id="1" name="Cup" start="2020-01-02"/></tournaments><games>
        <game id="1" tournament="1" rule="7" black="2" white="1" bresult="0" swap="R-" alt="g7">
        <move>h8 h9 i8</move><info>a &lt; b</info></game></games></database>"#;
    let record = only(xml).unwrap().record;
    assert_eq!(
        (record.moves().join(" "), record.variant().rule_name()),
        ("h8 h9 i8".into(), "renju")
    );
    assert_eq!(record.comment(NodeId::START), Some("a < b"));
    let tags: Vec<&str> = record.tags().map(|(_, value)| value).collect();
    assert_eq!(tags, ["g7", "2020-01-02", "Cup", "Soosyrv-8", "0-1", "R-", "A B & C"]);
}

#[test]
fn wthor_games_find_their_names_anywhere_in_a_zip() {
    let file = |counts: [u8; 8], body: &[u8], length: usize| {
        let mut bytes = [&[20, 26, 1, 1][..], &counts, &[0; 4], body].concat();
        bytes.resize(16 + length, 0);
        bytes
    };
    let games = file([1, 0, 0, 0, 0, 0, 0xD0, 7], &[0, 0, 0, 0, 0, 0, 40, 0, 56, 64], 68);
    let names = |name: &str, width| file([0, 0, 0, 0, 1, 0, 0, 0], name.as_bytes(), width);
    let all = zip(&[("a.wtb", &games), ("W.jou", &names("A", 20)), ("W.TRN", &names("Cup", 26))]);
    let record = only(all).unwrap().record;
    assert_eq!(record.moves(), ["f5", "d6"]);
    assert_eq!(
        record.tags().map(|tag| tag.1).collect::<Vec<_>>(),
        ["A", "2000", "Cup", "1-0", "40-24", "A"]
    );
    assert_eq!(only(&games).unwrap().warnings[0].cause, Cause::NamesMissing);
    assert_eq!(only(&games[..50]).unwrap_err().cause, Cause::Truncated);
}

#[test]
fn each_limit_refuses_with_its_own_cause() {
    let mut limits = Limits::default();
    (limits.file_bytes, limits.unpacked_bytes, limits.game_bytes, limits.nesting) =
        (9000, 5000, 100, 2);
    let read = |bytes: &[u8]| Reader::new().with_limits(limits).read_all("a.zip", bytes).remove(0);
    let twice = zip(&[("b.zip", &zip(&[("c.txt", b"h8 i9")]))]);
    assert_eq!(read(&twice).unwrap().file, "a.zip/b.zip/c.txt");
    for (bytes, cause) in [
        (zip(&[("d.zip", &twice)]), Cause::NestedTooDeep { limit: 2 }),
        (zip(&[("bomb", &[b' '; 5001])]), Cause::UnpacksTooLarge { limit: 5000 }),
        (vec![b' '; 9001], Cause::TooLarge { limit: 9000 }),
        (vec![b'\n'; 200], Cause::TooLarge { limit: 100 }),
    ] {
        assert_eq!(read(&bytes).unwrap_err().cause, cause);
    }
}

#[test]
fn the_wanted_game_reads_bare_moves_and_refuses_other_games() {
    let read = |text: &str| {
        Reader::new().with_game(Some(GameKind::Gomoku)).read_all("", text.as_bytes()).remove(0)
    };
    assert_eq!(read("f5 d6 c3").unwrap().record.game(), GameKind::Gomoku);
    assert_eq!(read("炮二平五").unwrap_err().cause, Cause::OtherGame);
}

#[test]
fn a_foul_stands_and_can_be_stored_even_after_a_left_out_pass() {
    let record = only("(;GM[4]RU[Renju]AB[fh][gh][hj];B[hi];B[hh])").unwrap().record;
    assert_eq!(record.moves(), ["h7", "pass", "h8"]);
    assert_eq!(only(serde_json::to_vec(&record).unwrap()).unwrap().record, record);
}
