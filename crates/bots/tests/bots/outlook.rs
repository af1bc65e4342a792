//! How hard a move was, and whether there is anything left to play for.

use qishe_bots::{Answer, Job, Outlook, Task, think};
use qishe_engine::Knowledge;
use qishe_rules::BySide;
use qishe_rules::GameKind::{self, Gomoku, Othello, Xiangqi};

use crate::{TestGame, move_for};

fn played(game: GameKind, start: Option<&str>, is_stopped: bool) -> (u8, Outlook) {
    let table = TestGame::usual(game, start, 1);
    let task = Task::Play { among: table.line.legal_moves(), with_outlook: true };
    let answer =
        think(&Knowledge::default(), &Job { task, ..table.job_for(6) }, &|| is_stopped).unwrap();
    let Answer::Played { mv, difficulty, outlook } = answer else { panic!("{answer:?}") };
    assert_eq!(mv, move_for(&table.job_for(6), is_stopped));
    (difficulty, outlook)
}

/// A board of nine lines with no room for a five, and three points empty.
fn blocked_board() -> String {
    let stones = |side| {
        let points = (0..81_u8).map(|point| (point % 9, point / 9));
        let own =
            points.filter(|&(file, rank)| (file / 2 + rank) % 2 == side && (file > 0 || rank > 2));
        let names = own.map(|(file, rank)| format!("{}{}", char::from(b'a' + file), rank + 1));
        names.collect::<Vec<_>>().join(",")
    };
    format!("9:{}:{}:b", stones(0), stones(1))
}

#[test]
fn a_forced_move_is_no_choice_and_a_game_has_easy_moves_and_hard_ones() {
    assert_eq!(played(Gomoku, Some("15:h8,h9,h10,h11:h7,a1,a3:w"), false).0, 0);
    let mut table = TestGame::usual(Xiangqi, None, 0);
    let difficulties = [(); 40].map(|()| {
        table.play(&move_for(&table.job_for(6), false));
        played(Xiangqi, Some(&table.line.position()), false).0
    });
    assert!(difficulties.iter().any(|&it| it < 20) && difficulties.iter().any(|&it| it > 55));
}

#[test]
fn a_game_is_hopeless_only_when_far_behind_and_dead_only_with_little_left() {
    let (opening, blocked) = ("1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR", blocked_board());
    for (game, start, outlook) in [
        (Xiangqi, format!("rnbakabnr/9/{opening} b - - 60 31"), Outlook::Open),
        (Xiangqi, format!("r1bakabnr/9/{opening} b"), Outlook::Open),
        (Xiangqi, format!("2bakab2/9/{opening} b"), Outlook::Hopeless),
        (Xiangqi, format!("2bakab2/9/{opening} w"), Outlook::Open),
        (Xiangqi, "4k4/R8/1R7/9/9/9/9/9/9/3K5 b".to_owned(), Outlook::Lost),
        (Xiangqi, "2bak4/4a4/2n1b4/9/9/9/9/4B1N2/4A4/2BAK4 b - - 10 60".to_owned(), Outlook::Dead),
        (Gomoku, "15:h8,h9,h10,h11:a1,a3,a5:w".to_owned(), Outlook::Lost),
        (Gomoku, "15:h8::w".to_owned(), Outlook::Open),
        (Gomoku, blocked, Outlook::Dead),
    ] {
        assert_eq!(played(game, Some(&start), false).1, outlook, "{start}");
        assert_eq!(played(game, Some(&start), true).1, Outlook::Open, "{start}");
    }
}

#[test]
fn a_beginners_game_of_othello_becomes_hopeless_and_its_last_moves_are_played_out() {
    let (mut table, mut outlooks) = (TestGame::usual(Othello, None, 0), BySide([vec![], vec![]]));
    while table.line.outcome().is_none() {
        let side = table.line.turn();
        outlooks[side].push(played(Othello, Some(&table.line.position()), false).1);
        table.play(&move_for(&table.job_for([1, 8][side as usize]), false));
    }
    let BySide([loser, winner]) = outlooks;
    assert!(loser.contains(&Outlook::Hopeless) && loser.last() == Some(&Outlook::Open));
    assert!(winner.iter().all(|&outlook| outlook == Outlook::Open));
}
