//! The endgame tables, held to the rules themselves.

use std::borrow::Cow;
use std::collections::HashMap;

use qishe_boards::xiangqi::Board;
use qishe_engine::xiangqi::tablebase::{BadTable, Material, Table, Tablebase, Verdict};
use qishe_engine::{Knowledge, Limits, WIN, is_tablebase_win, search};
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{Game, Line, Reason, Side};

fn material(name: &str) -> Material {
    name.parse().unwrap()
}

fn built(name: &str) -> Tablebase {
    let mut tablebase = Tablebase::default();
    for material in tablebase.missing(&[material(name)]) {
        let file = tablebase.build(material, &mut |_| ());
        tablebase.add(Table::read_all(file.into()).unwrap()).unwrap();
    }
    tablebase
}

fn line(start: &str) -> Line<Position> {
    Line::new(Rule::Wxf, Position::read(start, Rule::Wxf).unwrap())
}

fn probe(tablebase: &Tablebase, start: &str) -> Option<Verdict> {
    tablebase.probe(&Board::of(line(start).position()).unwrap())
}

/// For the side to move: 1, 0 or -1.
fn sign(verdict: Verdict) -> i32 {
    verdict.plies().map_or(0, |plies| if plies % 2 == 1 { 1 } else { -1 })
}

/// The end of the game when each side plays its best by `knowledge`.
fn played_out(knowledge: &Knowledge, mut line: Line<Position>) -> Line<Position> {
    while line.outcome().is_none() {
        let report = search(knowledge, &line, &line.legal_moves(), Limits::nodes(300));
        line.play_unchecked(report.candidates[0].mv);
    }
    line
}

#[test]
fn a_table_agrees_with_a_plain_count_by_the_rules_over_all_that_can_follow_a_position() {
    let start = line("3k5/9/3a5/9/9/9/9/9/9/N3K4 w").position().clone();
    let key = |position: &Position| Board::of(position).unwrap().key();
    let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(key(&start), 0)]));
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = positions.get(successors.len()).cloned() {
        let number = |mv| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            *numbers
                .entry(key(&next))
                .or_insert_with(|| (positions.push(next), positions.len() - 1).1)
        };
        successors.push(position.legal_moves(Rule::Wxf).into_iter().map(number).collect());
    }
    let mut results = vec![0; positions.len()];
    for _ in 0..80 {
        let best = |next: &Vec<usize>| next.iter().map(|&it| -results[it]).max().unwrap_or(-1);
        results = successors.iter().map(best).collect::<Vec<i32>>();
    }
    let (fresh, shipped) = (built("KNvKA"), Tablebase::built_in());
    for (position, result) in positions.iter().zip(&results) {
        let board = Board::of(position).unwrap();
        let board = Board::of_men(board.men(), board.turn()).unwrap();
        assert_eq!(fresh.probe(&board).map(sign), Some(*result), "{position}");
        assert_eq!(fresh.probe(&board), shipped.probe(&board), "{position}");
    }
    assert!([-1, 0, 1].iter().all(|result| results.contains(result)) && results.len() > 30_000);
}

#[test]
fn the_textbooks_verdicts_hold_for_either_colour() {
    for (start, expected) in [
        ("2b1ka3/4a4/4b4/9/9/9/9/9/9/R2K5 w", 0),
        ("2b1ka3/4a4/9/9/9/9/9/9/9/R2K5 w", 1),
        ("r2k5/9/9/9/9/9/9/9/4A4/2B1KA3 w", -1),
        ("4k4/4a4/3a5/9/9/9/9/9/9/N2K5 w", 0),
        ("4k4/9/9/9/4P4/9/9/9/9/3K5 b", -1),
    ] {
        assert_eq!(probe(&Tablebase::built_in(), start).map(sign), Some(expected), "{start}");
    }
}

#[test]
fn every_result_is_what_play_by_the_rules_comes_to_even_where_perpetuals_decide() {
    let knowledge = Knowledge::default();
    let (tablebase, mut rng) = (knowledge.tablebase(), fastrand::Rng::with_seed(5));
    let mut decisive = 0;
    for name in ["KRvKN", "KRAvKR", "KNvKPA", "KCAvKAA"] {
        let table = tablebase.tables().find(|it| it.material() == material(name)).unwrap();
        let size = table.material().positions() as u32;
        let boards = std::iter::repeat_with(|| table.board(rng.u32(..size))).flatten();
        let is_long =
            |board: &Board| tablebase.probe(board).unwrap().plies().is_some_and(|it| it > 4);
        let boards: Vec<Board> = boards.take(20_000).collect();
        for board in boards.iter().filter(|it| is_long(it)).take(12).chain(&boards[..4]) {
            let expected = sign(tablebase.probe(board).unwrap());
            let winner = played_out(&knowledge, line(&board.to_string())).outcome().unwrap().winner;
            let result = winner.map_or(0, |winner| if winner == board.turn() { 1 } else { -1 });
            assert_eq!(result, expected, "{board}");
            decisive += expected.abs();
        }
    }
    assert!(decisive >= 40, "{decisive}");
}

#[test]
fn a_side_that_only_checks_can_save_is_lost() {
    // A position that is lost in no more plies than its longest defence can only be so by a perpetual.
    let tablebase = Tablebase::built_in();
    let table = tablebase.tables().find(|it| it.material() == material("KRAvKR")).unwrap();
    let is_trapped = |board: &Board| {
        let Some(Verdict::Loss(plies @ 4..)) = tablebase.probe(board) else { return false };
        let lasts = |step| tablebase.probe(&board.after(step)) == Some(Verdict::Win(plies + 1));
        board.legal_moves().into_iter().any(|step| !board.is_capture(step) && lasts(step))
    };
    let boards =
        (0..table.material().positions() as u32).step_by(7).filter_map(|it| table.board(it));
    let trapped: Vec<Board> = boards.filter(is_trapped).take(5).collect();
    assert_eq!(trapped.len(), 5);
    for board in trapped {
        let outcome =
            played_out(&Knowledge::default(), line(&board.to_string())).outcome().unwrap();
        assert_eq!(outcome.winner, Some(!board.turn()), "{board}");
    }
}

#[test]
fn a_trap_in_which_the_winner_must_chase_now_and_then_is_won() {
    let knowledge = Knowledge::default().with_tablebase(built("KRvKNN"));
    for start in [
        "4k4/9/4n4/2n6/9/3R5/9/4K4/9/9 w",
        "3k5/9/9/2n3n2/9/9/9/5K3/3R5/9 b",
        "4k4/7n1/3R5/2n6/9/9/9/3K5/9/9 b",
    ] {
        assert_ne!(probe(&knowledge.tablebase(), start), Some(Verdict::Draw));
        let outcome = played_out(&knowledge, line(start)).outcome().unwrap();
        assert_eq!(outcome.winner, Some(Side::First), "{start}");

        // The line that is shown must not end in a repetition that lets the loser off.
        let mut shown = line(start);
        let report = search(&knowledge, &shown, &shown.legal_moves(), Limits::nodes(1_000));
        let best = &report.candidates[0];
        let moves = [&[best.mv], &best.replies[..]].concat();
        let mut keys = vec![Board::of(shown.position()).unwrap().key()];
        for &mv in &moves {
            shown.try_play(mv).unwrap();
            keys.push(Board::of(shown.position()).unwrap().key());
        }
        let cycle = keys.iter().position(|key| Some(key) == keys.last()).unwrap();
        let _ = moves[cycle..].iter().try_for_each(|&mv| shown.try_play(mv));
        assert!(shown.outcome().is_none_or(|it| it.winner == Some(Side::First)), "{start}");
    }
}

#[test]
fn a_win_that_the_quiet_plies_would_cut_short_is_not_claimed() {
    let after = |plies| {
        probe(&Tablebase::built_in(), &format!("4k4/9/3a5/9/9/9/9/9/9/N2K5 w - - {plies} 90"))
    };
    let Some(Verdict::Win(plies)) = after(0) else { panic!("a horse beats an advisor") };
    assert_eq!((after(120 - plies), after(121 - plies)), (Some(Verdict::Win(plies)), None));
    let start = line(&format!("4k4/9/3a5/9/9/9/9/9/9/N2K5 w - - {} 90", 120 - plies));
    let outcome = played_out(&Knowledge::default(), start).outcome().unwrap();
    assert_eq!(outcome.winner, Some(Side::First));
    assert!(matches!(outcome.reason, Reason::Checkmate | Reason::Stalemate));
}

#[test]
fn a_search_sees_a_table_beyond_a_capture_and_still_finds_a_mate_within_one() {
    let best = |start| {
        let (line, limits) = (line(start), Limits::nodes(20_000));
        let report = search(&Knowledge::default(), &line, &line.legal_moves(), limits);
        (report.candidates[0].score, report.is_exact)
    };
    let (score, is_exact) = best("4k4/9/3a5/9/9/9/9/1c7/9/N2K5 w");
    assert!(score > 0 && is_tablebase_win(score) && !is_exact);
    assert_eq!(best("3k5/9/9/2P6/9/9/9/9/9/4K4 w"), (WIN - 5, true));
}

#[test]
fn a_file_of_version_1_opens_and_a_damaged_or_lonely_one_is_refused() {
    let file = include_bytes!("KPvK-v1.table");
    let mut tablebase = Tablebase::default();
    tablebase.add(Table::read_all(Cow::Borrowed(file)).unwrap()).unwrap();
    assert_eq!(probe(&tablebase, "3k5/9/9/2P6/9/9/9/9/9/4K4 w"), Some(Verdict::Win(5)));

    let refusal = |bytes: &[u8]| Table::read_all(bytes.to_vec().into()).err();
    assert_eq!(refusal(&file[..file.len() - 1]), Some(BadTable::Short(material("KPvK"))));
    assert_eq!(refusal(&file[1..]), Some(BadTable::Unknown));
    let larger = Table::read_all(tablebase.build(material("KPvKA"), &mut |_| ()).into()).unwrap();
    let alone = BadTable::Alone { material: material("KPvKA"), needs: material("KPvK") };
    assert_eq!(Tablebase::default().add(larger), Err(alone));

    let mut damaged = file.to_vec();
    damaged[file.len() / 2] ^= 1;
    tablebase.add(Table::read_all(damaged.into()).unwrap()).unwrap();
    assert_eq!(probe(&tablebase, "3k5/9/9/2P6/9/9/9/9/9/4K4 w"), None);
}
