//! Seeded properties: a record that is written and read again has all that the format does not
//! say it lost.

use fastrand::Rng;
use qishe_records::{Format, Loss, NodeId, Reader, Record, WriteError};
use qishe_rules::{AnyLine, GameKind, Side, Variant};

/// Pieces of text that each format's syntax would trip over.
const SCRAPS: [&str; 24] = [
    "好棋",
    "胡榮華",
    "é",
    "🙂",
    " ",
    "\n",
    "\n\n",
    "\\",
    "\"",
    "\"]",
    "]",
    "{",
    "}",
    ";)",
    "(;B[aa])",
    "||",
    "&amp;",
    "<script>",
    "[Event \"x\"]",
    "[/DhtmlXQ]",
    "%",
    "1-0",
    "3,4,5",
    "Piskvorky 15x15",
];

/// Five pawns on two files and like pieces in tandem, which strain the notations.
const CROWDED: &str = "3k5/2P3P2/2P3P2/2P1c4/4c4/2p1N1p2/2p1N1p2/2p6/R8/R3K4 w";

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(1..5)).map(|_| SCRAPS[rng.usize(..SCRAPS.len())]).collect()
}

fn random_moves(rng: &mut Rng, mut line: AnyLine, most: usize) -> (Vec<String>, AnyLine) {
    let mut play = |_| line.try_play(&rng.choice(line.legal_moves())?).ok();
    ((0..most).map_while(&mut play).collect(), line)
}

fn random_record(rng: &mut Rng, game: GameKind) -> Record {
    let rules: &[&str] = match game {
        GameKind::Xiangqi => &["wxf"],
        GameKind::Gomoku => &["freestyle", "standard", "renju", "caro"],
        GameKind::Othello => &["standard"],
    };
    let variant = Variant::new(game, rng.choice(rules).copied(), None).unwrap();
    let other_start =
        [Some(CROWDED), Some("20:::b"), None][game as usize].filter(|_| rng.u8(..4) == 0);
    let plies = if rng.bool() { rng.usize(..30) } else { 0 };
    let start = random_moves(rng, AnyLine::new(variant, other_start).unwrap(), plies).1.position();
    let mut record = Record::new(variant, Some(&start), [""; 0]).unwrap();
    for _ in 0..rng.usize(..5) {
        let (node, most) = (NodeId(rng.usize(..=record.move_count())), rng.usize(..70));
        let moves = random_moves(rng, record.line_to(node).unwrap(), most).0;
        record.add_moves(node, moves).unwrap();
    }
    for _ in 0..rng.usize(..4) {
        record.set_comment(NodeId(rng.usize(..=record.move_count())), &text(rng)).unwrap();
    }
    for tag in ["Event", "Site", "Black", "Mood"] {
        record.set_tag(tag, &if rng.bool() { text(rng) } else { String::new() });
    }
    record.set_player(Side::First, &text(rng));
    record.set_tag("Date", rng.choice(["", "1995", "1995-07-18"]).unwrap());
    let winner = record.main_line().outcome().map(|outcome| outcome.winner);
    let by_board = winner.map(|side| side.map_or("1/2-1/2", |side| ["1-0", "0-1"][side as usize]));
    record.set_tag("Result", by_board.or(rng.choice(["", "1-0", "0-1", "1/2-1/2"])).unwrap());
    record
}

fn assert_survives(record: &Record, back: &Record, losses: &[Loss], context: &str) {
    let kept = |all: &[Loss]| all.iter().all(|loss| !losses.contains(loss));
    let [before, after] = [record, back].map(|record| serde_json::to_value(record).unwrap());
    let same = |field: &str| assert_eq!(before[field], after[field], "{field} of {context}");
    same("game");
    if kept(&[Loss::Start, Loss::Passes]) {
        same("moves");
        assert_eq!(
            record.start().split(" - ").next(),
            back.start().split(" - ").next(),
            "{context}"
        );
    }
    for (field, unless) in [
        ("start", &[Loss::Start, Loss::MoveCounters][..]),
        ("rule", &[Loss::Rule]),
        ("variations", &[Loss::Variations]),
        ("comments", &[Loss::Comments, Loss::Characters]),
    ] {
        if kept(unless) {
            same(field);
        }
    }
    for (name, value) in record.tags().filter(|_| kept(&[Loss::Tags, Loss::Characters])) {
        assert_eq!(back.tag(name), Some(value), "{name} of {context}");
    }
}

#[test]
fn each_format_keeps_what_it_does_not_warn_of() {
    for (seed, game) in (0..450).zip(GameKind::ALL.into_iter().cycle()) {
        let record = random_record(&mut Rng::with_seed(seed), game);
        for &format in Format::ALL.iter().filter(|format| format.serves(game)) {
            let exported = match record.write(format) {
                Err(WriteError::Start { format: Format::Psq }) => continue,
                exported => exported.unwrap(),
            };
            let context =
                format!("seed {seed} as {format}:\n{}", String::from_utf8_lossy(&exported.bytes));
            let hint = (format == Format::Moves).then_some(game);
            let games = Reader::new().with_game(hint).read_all("", &exported.bytes);
            let [Ok(back)] = &games[..] else { panic!("{context}\n{games:?}") };
            assert_survives(&record, &back.record, &exported.losses, &context);
            if matches!(format, Format::Json | Format::Sgf) {
                assert_eq!((&back.record, exported.losses), (&record, vec![]), "{context}");
            }
        }
    }
}

#[test]
fn games_written_one_after_another_come_back_apart() {
    for game in GameKind::ALL {
        let mut rng = Rng::with_seed(1);
        let records: Vec<Record> = (0..30).map(|_| random_record(&mut rng, game)).collect();
        for &format in
            Format::ALL.iter().filter(|format| format.serves(game) && format.holds_many())
        {
            let file: Vec<u8> =
                records.iter().flat_map(|it| it.write(format).unwrap().bytes).collect();
            let back = Reader::new()
                .read_all("", &file)
                .into_iter()
                .map(|game| game.unwrap().record.moves());
            assert!(
                back.eq(records.iter().map(Record::moves)),
                "{game} as {format}:\n{}",
                String::from_utf8_lossy(&file)
            );
        }
    }
}

#[test]
fn no_depth_of_variations_overflows_the_stack() {
    let depth = qishe_records::MOST_PLIES;
    let cycle = ["h0g2", "h9g7", "g2h0", "g7h9"];
    let nested =
        (0..depth).map(|ply| format!("{} ( {} ", ["a0a1", "a9a8"][ply % 2], cycle[ply % 4]));
    let pgn = format!("[Red \"a\"]\n{}{}", nested.collect::<String>(), ")".repeat(depth));
    let record = Reader::new().read_all("", pgn.as_bytes()).remove(0).unwrap().record;
    assert_eq!(record.move_count(), 2 * depth);
    for format in [Format::Json, Format::Pgn, Format::Xqf, Format::Dhtmlxq] {
        let back = Reader::new().read_all("", &record.write(format).unwrap().bytes).remove(0);
        assert!(back.unwrap().record == record, "{format}");
    }
}
