//! Prose among the moves: what it quotes is never played, and what is unclear is refused.

use fastrand::Rng;
use qishe_records::{Cause, NodeId, Reader, Record};
use qishe_rules::{AnyLine, GameKind, Variant};

use crate::reading::{only, summary};
use crate::reference::shared;

const OPENING: &str = "1.炮二平五 马8进7\n2.马二进三 车9平8";
const SIX_PLIES: &str = "h2e2 h9g7 h0g2 i9h9 g3g4 b9c7";

#[test]
fn moves_that_commentary_quotes_are_kept_in_a_comment() {
    for (before, prose) in [
        ("\n", "红方若车一平二，卒7进1，车二进六，炮8平9，车二平三，炮9退1，对攻。"),
        ("\n", "黑方出车。如改走卒7进1，则兵七进一，马2进3，车一平二，炮2平1，双方平稳。"),
        ("\n", "车一平二，卒7进1，车二进六，炮8平9。"),
        ("\n", "车一平二也是常见的走法"),
        ("\n", "平炮兑车"),
        ("\n", "车一平二 卒7进1"),
        ("\n", "如改走卒7进1。\n红胜\n或成和棋。"),
        ("\n", "另有两种走法：\n1、车一平二，卒7进1，对攻。"),
        ("\n", "如改走 3.车一平二 卒7进1 4.车二进六 炮8平9 则红优"),
        ("\n", "3.车一平二 卒7进1，红方稍优。"),
        ("\n", "如改走：\n3.车一平二 卒7进1\n则红优。"),
        ("\n", "红方若车一平二，卒7进\n1，车二进六，\n炮8平9，车二平三\n，对攻。"),
        ("\n", "1、出车要快，如车一平二。\n2、卒7进1也要注意。"),
        ("\n", "Better is 3. R1=2 P7+1, and Red stands well."),
        (" ", "黑方出车，如改走卒7进1，车一平二。"),
        (" ", "卒7进1也可以。"),
    ] {
        let text = format!("{OPENING}{before}{prose}\n3.兵三进一 马2进3");
        let record = only(&text).unwrap_or_else(|why| panic!("{text}\n{why}")).record;
        assert_eq!(record.moves().join(" "), SIX_PLIES, "{text}");
        assert_eq!(record.comment(NodeId(4)), Some(prose), "{text}");
    }
}

#[test]
fn numbers_and_layout_find_the_main_line() {
    for text in [
        "1.炮二平五 中炮 马8进7 2.马二进三 车9平8 黑方出车。3.兵三进一 马2进3",
        "1.炮二平五 马8进7\n2.马二进三\n如改走兵七进一，卒7进1。\n2.…… 车9平8\n3.兵三进一 马2进3",
        "1.炮二平五 马8进7 另有：炮8平5、炮2平5\n2.马二进三 车9平8\n3.兵三进一 马2进3",
        "第1回合 炮二平五 马8进7\n第2回合 马二进三 车9平8\n车一平二 卒7进1 对攻\n第3回合 兵三进一 马2进3",
        "1.炮二平五，好棋。\n1.…… 马8进7\n2.马二进三 车9平8\n3.兵三进一\n着法如下：\n3.…… 马2进3",
        "1.炮二平五\n如兵七进一，卒7进1。\n马8进7\n2.马二进三 车9平8\n3.兵三进一\n挺兵。\n马2进3",
        "本局以 1.炮二平五 马8进7 开局。\n1.炮二平五 马8进7\n2.马二进三 车9平8\n3.兵三进一 马2进3",
        "1.炮二平五 马8进7\n2.马二进三 车9平8\n3.兵三进一 马2进3\n以下车一平二，卒3进1，车二进六。",
        "1.炮二平五 马8进7\n2.马二进三 车9平8\n3.兵三进一 马2进3 和棋\n如车一平二，卒3进1，车二进六，炮8平9",
        "1.炮二平五 马8进7（卒7进1，兵七进一，另有攻守）2.马二进三【如兵七进一】车9平8 3.兵三进一 马2进3",
        "炮二平五 马8进7\n马二进三 车9平8\n红方若车一平二，卒7进1，车二进六，炮8平9，对攻。\n兵三进一 马2进3",
        "炮二平五，马8进7，马二进三，车9平8，兵三进一，马2进3，红方先手。",
        "黑方：乙\n1.炮二平五 马8进7\n黑方：此时可走炮8平5，成顺炮。\n2.马二进三 车9平8\n3.兵三进一 马2进3",
        "1.炮二平五 马8进7   3.兵三进一 马2进3\n2.马二进三 车9平8",
        "1\t炮二平五\t马8进7\t3\t兵三进一\t马2进3\n2\t马二进三\t车9平8",
    ] {
        assert_eq!(summary(text), [SIX_PLIES], "{text}");
    }
    for text in [
        "1. h8\n2. i9\nIf j8 k8 l8 then White wins.\n3. j10",
        "1. h8 2. i9 白若下j8，黑k8。\n3. j10",
        "1. h8   3. j10\n2. i9",
    ] {
        assert_eq!(summary(text), ["h8 i9 j10"], "{text}");
    }
}

#[test]
fn what_neither_decides_is_refused_with_its_line() {
    let unclear = |line| Cause::UnclearLine { line };
    for (text, cause) in [
        (format!("{OPENING}\n另一种走法。\n车一平二 卒7进1"), unclear(4)),
        (format!("{OPENING}\n3.车一平二 卒7进1\n另一种走法。\n3.兵三进一 马2进3"), unclear(5)),
        ("炮二平五 马8进7\n如改走\n马二进三 车9平8\n兵三进一".into(), unclear(3)),
        (format!("{OPENING}\n3.兵三进一 卒7进1为妥"), unclear(3)),
        ("h8\ni9好棋\nj10".into(), unclear(2)),
        (format!("{OPENING}\n好棋。\n4.兵三进一 马2进3"), Cause::Misnumbered { line: 4 }),
        ("1. h8 i9\n2. j8 k8\n2. j9 k9\n3. a1 a2".into(), Cause::Misnumbered { line: 3 }),
    ] {
        assert_eq!(only(&text).map(|it| it.record.moves()).unwrap_err().cause, cause, "{text}");
    }
}

#[test]
fn dongping_s_text_keeps_its_variations_and_its_drawn_start() {
    let text = "标题: 例\n红方: 甲\n黑方: 乙\n \n【主变: 和棋】\n    1.  炮二平五    马８进７①\n    好棋\n    \
        2.  马二进三    车９平８\n \n变①接主变第1回合\n    1.  …………    炮８平５\n    2.  马二进三②\n \n\
        变②接变①第2回合\n    2.  车一进一\n \n棋谱由 http://www.dpxq.com/ 生成";
    let form = serde_json::to_value(only(text).unwrap().record).unwrap();
    assert_eq!(form["moves"], serde_json::json!(["h2e2", "h9g7", "h0g2", "i9h9"]));
    assert_eq!(
        form["variations"],
        serde_json::json!([{"after": 1, "moves": ["h7e7", "h0g2"]}, {"after": 5, "moves": ["i0i1"]}])
    );

    let empty = " ├─┼─┼─┼─┼─┼─┼─┼─┤\n│　│　│　│＼│／│　│　│　│\n".repeat(8);
    let drawn = format!(
        "初始局面:\n　黑方\n ┌─┬─┬─┬-[将]-┬─┬─┬─┐\n{empty}(车)-┴─┴-(帅)-┴─┴─┴─┴─┘\n　红方\n\
         1.  …………  将５进１\n2.  车九进八"
    );
    let record = only(drawn).unwrap().record;
    assert!(record.start().starts_with("4k4/9/9/9/9/9/9/9/9/R2K5 b"));
    assert_eq!(record.moves(), ["e9e8", "a0a8"]);
}

/// The last move of `line` as a book prints it.
fn last_move(line: &AnyLine, in_chinese: bool) -> String {
    let mut view = line.open_ended_view();
    let notation = view.plies.pop().unwrap().notation;
    let written = notation.map(|it| if in_chinese { it.chinese } else { it.wxf });
    written.or(view.moves.pop()).unwrap()
}

/// A sentence that quotes moves which are legal after `node`.
fn remark(rng: &mut Rng, record: &Record, node: usize, in_chinese: bool) -> String {
    let mut line = record.line_to(NodeId(node)).unwrap();
    let mut quoted = Vec::new();
    for _ in 0..rng.usize(1..7) {
        let Some(mv) = rng.choice(line.legal_moves()).filter(|mv| mv != "pass") else { break };
        line.try_play(&mv).unwrap();
        quoted.push(last_move(&line, in_chinese));
    }
    let number = node / 2 + 1;
    let [commas, spaces] = [if in_chinese { "，" } else { ", " }, " "].map(|it| quoted.join(it));
    match (in_chinese, rng.u8(..5)) {
        _ if quoted.is_empty() => "好棋。".into(),
        (true, 0) => format!("若{commas}，对攻。"),
        (true, 1) => format!("正着。如改走{commas}"),
        (true, 2) => format!("也可以走 {number}.{spaces} 另有变化"),
        (true, 3) => format!("此时应走：{spaces}。"),
        (true, _) => format!("稳健！如果{commas}，则难以掌握。"),
        (false, 0 | 1) => format!("Better was {commas} with a good game."),
        (false, 2) => format!("The book move. If {number}. {spaces} the game is level."),
        (false, _) => format!("Also possible is {spaces}"),
    }
}

/// Writes the main line with remarks after some moves, and checks that both come back.
fn assert_survives_commentary(record: &Record, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let (in_chinese, is_inline, marks_second) = (rng.bool(), rng.bool(), rng.bool());
    let (moves, mut text, mut remarks) = (record.moves(), String::new(), Vec::new());
    let mut after_remark = false;
    for ply in 0..moves.len() {
        let number = ply / 2 + 1;
        text += &match (record.game(), ply % 2, after_remark) {
            (GameKind::Gomoku, ..) => format!("\n{}. ", ply + 1),
            (_, 0, _) => format!("\n{number}. "),
            (.., true) if marks_second => format!("\n{number}. …… "),
            (.., true) => "\n".into(),
            _ => " ".into(),
        };
        text += &last_move(&record.line_to(NodeId(ply + 1)).unwrap(), in_chinese);
        after_remark = rng.u8(..4) == 0;
        if after_remark {
            let about = ply + rng.usize(..2);
            remarks.push((ply + 1, remark(rng, record, about, in_chinese)));
            text.extend([if is_inline { " " } else { "\n" }, &remarks[remarks.len() - 1].1]);
        }
    }
    let back = only(&text).unwrap_or_else(|why| panic!("seed {seed}: {why}{text}")).record;
    assert_eq!(back.moves(), moves, "seed {seed}:{text}");
    for (node, remark) in remarks {
        assert_eq!(back.comment(NodeId(node)), Some(&*remark), "seed {seed}:{text}");
    }
}

#[test]
fn any_game_survives_prose_that_quotes_other_legal_moves() {
    for (seed, game) in (0..300).zip(GameKind::ALL.into_iter().cycle()) {
        let (mut rng, variant) = (Rng::with_seed(seed), Variant::new(game, None, None).unwrap());
        let mut line = AnyLine::new(variant, None).unwrap();
        let plies = rng.usize(8..40);
        let mut play = |_| line.try_play(&rng.choice(line.legal_moves())?).ok();
        let moves: Vec<String> = (0..plies).map_while(&mut play).collect();
        assert_survives_commentary(&Record::new(variant, None, moves).unwrap(), seed);
    }
}

#[test]
fn real_games_survive_prose_that_quotes_other_legal_moves() {
    let Some(file) = shared("xiangqi/records/iccs-multi.pgn") else { return };
    let games = Reader::new().read_all("", &std::fs::read(file).unwrap());
    assert_eq!(games.len(), 15);
    for (seed, game) in (0..30).zip(games.iter().cycle()) {
        assert_survives_commentary(&game.as_ref().unwrap().record, seed);
    }
}
