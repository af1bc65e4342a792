//! TRF files.

use fastrand::Rng;
use qishe_pairing::swiss::{self, Options};
use qishe_pairing::trf::{self, Report};
use qishe_pairing::{Crosstable, Event, GameResult, Games, Number, Scoring, Side};

use crate::events::{entrant, event, round};
use crate::simulation::Simulation;

const FILE: &str = "\
012 春季赛
062 5
001    1      Player 1                          2100                             1.5    1     3 w 1     2 b =
001    2      Player 2                                                           1.5    1     4 b +     1 w =
001    3      Player 3                                                           1.0    3     1 b 0     5 w 1
001    4      Player 4                                                           0.5    5     2 w -  0000 - H
001    5      Player 5                                                           1.0    3  0000 - U     3 b 0
013 Class 3                            1    4
XXR 5
XXC white1
";

fn read(text: &str) -> Report {
    trf::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn written(event: &Event, options: &Options) -> String {
    trf::write("", &Crosstable::new(event).unwrap(), options, &[])
}

#[test]
fn a_file_is_read_and_written_again_as_it_was() {
    let Report { name, event, options, next } = read(FILE);
    assert_eq!(event.rounds[1], round("2=1 3>5 4H"));
    let first = &event.entrants[&Number(1)];
    assert_eq!((&*first.name, first.rating), ("Player 1", Some(2100)));
    assert_eq!(
        (first.team.as_deref(), options.rounds, next),
        (Some("Class 3"), Some(5), round(""))
    );

    let table = Crosstable::new(&event).unwrap();
    let mut ranking = qishe_pairing::standings::Convention::gomoku().ranking;
    ranking.tie_breaks.clear();
    let placings = qishe_pairing::standings::standings(&table, &ranking);
    assert_eq!(trf::write(&name, &table, &options, &placings), FILE.replace('\n', "\r\n"));
}

#[test]
fn it_is_the_same_however_it_was_saved_or_typed() {
    let reversed: Vec<&str> = FILE.lines().rev().collect();
    for text in [
        FILE.replace('\n', "\r"),
        FILE.replace('\n', "   \r\n\r\n  "),
        format!("\u{feff}{}\u{1a}", FILE.trim_end()),
        format!("第二轮后\n# A comment\n{FILE}102 The arbiter\n"),
        reversed.join("\n"),
        FILE.replace('.', ",").replace(" = ", " ½ ").replace("b =", "B ½"),
        FILE.replace("   ", " \u{a0}\u{3000}").replace("XXR 5", "xxr\t５").replace('-', "–"),
        FILE.replace("1.5", "   ").replace("1.0", "  1"),
        FILE.replace("0000 - U", "0000 - +").replace("0000 - H", "       H"),
        FILE.replace("XXC white1\n", "").replace("XXR", "142"),
    ] {
        assert_eq!(read(&text), read(FILE), "{text}");
    }
}

#[test]
fn a_name_may_be_padded_by_characters_bytes_or_width_or_run_over() {
    let long = "Player 1.5 of a name longer than its columns";
    let full = "一二三四五六七八九十百";
    for (name, padding) in
        [("欧阳王小明", 28), ("欧阳王小明", 23), ("欧阳王小明", 18), (full, 0), (long, 0)]
    {
        let mut expected = read(FILE);
        entrant(&mut expected.event, 1).name = name.into();
        let padded = format!("{name}{}", " ".repeat(padding));
        assert_eq!(read(&FILE.replace(&format!("{:33}", "Player 1"), &padded)), expected);
    }
}

#[test]
fn byes_after_the_last_paired_round_are_requests_for_the_next() {
    let asked = FILE.replace("5 w 1", "5 w 1  0000 - H");
    for text in
        [asked.replace("1.0    3     1", "1.5    3     1"), asked, format!("{FILE}240 H 003    3")]
    {
        let report = read(&format!("{text}\nXXZ 5"));
        assert_eq!((report.event.rounds.len(), report.next), (2, round("3H 5Z")));
    }
}

#[test]
fn the_top_seeds_colour_is_taken_from_the_first_round_unless_it_is_given() {
    let text = written(&event(5, &["1H 4<2 3>5"]), &Options::default());
    assert_eq!(read(&text).options.top_seed, Side::First);
    assert_eq!(read(&text.replace("XXC white1", "")).options.top_seed, Side::Second);
}

#[test]
fn scoring_is_read_in_each_programs_form() {
    let event = Event { scoring: Scoring::XIANGQI, ..event(3, &["1=2 3U"]) };
    let text = written(&event, &Options::default());
    let bare = &text[..text.find("XXS").unwrap()];
    for lines in
        ["XXS WW=2 BW=2 D=1", "BBW  2.0\nBBD  1.0", "162  W 2.0    D 1.0", &text[bare.len()..]]
    {
        assert_eq!(read(&format!("{bare}{lines}")).event, event);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (good, bad, message) in [
        (
            "001    2 ",
            "001    x ",
            "line 4: expected a starting number in columns 5 to 8, found \"x\"",
        ),
        ("001    2 ", "001    1 ", "line 4: the starting number 1 is also on line 3"),
        ("001    2 ", "01    2 ", "line 4: this looks like a player's line"),
        ("001    2 ", "001\t2 ", "line 4: a player's line has fixed columns"),
        ("2100", "21OO", "line 3: expected a rating in columns 49 to 52, found \"21OO\""),
        ("0.5", "o.5", "line 6: expected points"),
        ("0.5", "1.0", "line 6: the points are 1, but the results add up to 0.5"),
        ("3 w 1", "3 w 2", "line 3: round 1 should be an opponent, a colour and a result"),
        ("3 w 1", "9 w 1", "line 3: no line has the starting number 9"),
        ("3 w 1", "1 w 1", "line 3: in round 1 player 1 is their own opponent"),
        ("3 w 1", "4 w 1", "line 3: round 1 is against player 4, but line 6 has another opponent"),
        ("3 w 1", "3 b 1", "line 3: round 1 is against player 3, but line 5 has the same colour"),
        ("1 b 0", "1 b =", "line 3: round 1 is against player 3, but line 5 has a result that"),
        ("     3 b 0", "", "line 5: round 2 is against player 5, but line 7 has no game"),
        ("062 5", "062 6", "line 2: it says that there are 6 players, but the file has 5"),
        ("XXR 5", "XXR five", "line 9: expected a number of rounds from 1 to 99, found \"five\""),
        ("white1", "red1", "line 10: expected white1 or black1"),
        ("XXR 5", "XXP 1 6", "line 9: no line has the starting number 6"),
        ("XXR 5", "XXA    1  1.0", "line 9: accelerated pairing is not supported"),
        ("XXR 5", "XXS WW=0.7", "points must be multiples of 0.5"),
        ("001", "002", "no line starts with 001"),
    ] {
        let error = trf::read(&FILE.replace(good, bad)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{bad}: {error}");
    }
}

#[test]
fn a_line_whose_columns_have_collapsed_is_refused() {
    let error = trf::read(&FILE.replace("  ", " ").replace("  ", " ")).unwrap_err();
    assert_eq!(error.line, Some(3));
}

#[test]
fn a_name_cannot_add_a_line_or_move_a_column() {
    let mut event = event(2, &["1>2"]);
    entrant(&mut event, 1).name = format!("王\r\nXXR 1\t{}", "长".repeat(50));
    entrant(&mut event, 2).team = Some("\nXXR 1".into());
    let report = read(&written(&event, &Options::default()));
    assert_eq!((report.options.rounds, report.event.rounds), (None, event.rounds));
}

#[test]
fn two_games_of_a_round_are_written_as_two_rounds() {
    let mut double = Event { games: Games::Two, ..event(3, &["1>2 3U"]) };
    double.rounds[0].boards[0].results.push(GameResult::FIRST_WINS);
    let report = read(&written(&double, &Options::default()));
    assert_eq!(report.event, event(3, &["1>2 3U", "2<1 3U"]));
}

#[test]
fn an_event_is_paired_the_same_from_its_file() {
    for seed in 0..12 {
        let mut simulation = Simulation::new(seed, 20, 5);
        simulation.mishaps = 0.2;
        simulation.form_teams(8);
        for _ in 0..5 {
            let given = simulation.requests();
            let (table, options) =
                (Crosstable::new(&simulation.event).unwrap(), &simulation.options);
            let mut report = read(&trf::write("", &table, options, &[]));
            report.next.byes.extend(&given.byes);
            let from_file = Crosstable::new(&report.event).unwrap();
            let from_file = swiss::pair(&from_file, &report.options, &report.next).unwrap();
            let round = swiss::pair(&table, options, &given).unwrap();
            assert_eq!(from_file.boards, round.boards);
            simulation.play(round);
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_read_as_a_valid_event() {
    let mut rng = Rng::with_seed(1);
    let strange: Vec<char> = "0129 wb+-=.,\n\tUHX王½".chars().collect();
    for _ in 0..1500 {
        let mut text: Vec<char> = FILE.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..text.len());
            let gone = at..text.len().min(at + [0, 1, 1, 40][rng.usize(..4)]);
            text.splice(gone, rng.choice(&strange).copied().filter(|_| rng.bool()));
        }
        if let Ok(report) = trf::read(&String::from_iter(text)) {
            assert!(Crosstable::new(&report.event).is_ok());
        }
    }
}
