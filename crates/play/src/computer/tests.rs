//! A computer's manners against a person.

use std::time::Duration;

use qishe_bots::Outlook::{Dead, Hopeless, Lost, Open};
use qishe_bots::{Answer, Outlook, Task};
use qishe_table::{
    Actor, BySeat, Command, Event, Moment, OfferKind, Opened, Seat, Table, TournamentGame,
    TournamentId, decide,
};
use serde_json::{Value, json};

use super::{ComputerTurn, Concession, Pace, Prospects};
use crate::tests::{act, ada, opened};

const COMPUTER: Seat = Seat::ONE;

fn played(difficulty: u8, outlook: Outlook) -> Answer {
    Answer::Played { mv: String::new(), difficulty, outlook }
}

/// A game of Gomoku unless `terms` say otherwise, with the person to move.
struct Game {
    table: Table,
    prospects: Prospects,
}

impl Game {
    fn new(level: u8, mut terms: Value, turns: usize) -> Game {
        terms["game"] = terms.get("game").cloned().unwrap_or("gomoku".into());
        terms["seats"] = json!(["me", {"level": level}]);
        let table = opened(terms, false, 0).unwrap();
        let mut game = Game { table, prospects: Prospects::default() };
        game.turns(&vec![Open; turns]);
        game
    }

    /// Makes a move that does not end the game, after `running_ms` of thought.
    fn play(&mut self, who: Actor, running_ms: u64) {
        let (step, now) = (self.table.step(), Moment { running_ms, ..Moment::default() });
        let after = |mv| {
            let mut next = self.table.clone();
            let events = decide(&next, who, &Command::Move { mv, step }, now).unwrap();
            events.iter().for_each(|event| next.apply(event));
            next.ending().is_none().then_some(next)
        };
        self.table = self.table.line().unwrap().legal_moves().into_iter().find_map(after).unwrap();
    }

    /// Plays a move by each for every outlook, and lists the turns on which the computer concedes.
    fn turns(&mut self, outlooks: &[Outlook]) -> Vec<(usize, Concession)> {
        let mut conceded = Vec::new();
        for (turn, &outlook) in outlooks.iter().enumerate() {
            self.play(Actor::Person(ada()), 0);
            let concession = self.prospects.weigh(&self.table, COMPUTER, &played(0, outlook));
            self.play(Actor::Computer(COMPUTER), 0);
            if concession == Some(Concession::OfferDraw) {
                let offer = Command::Offer { what: OfferKind::Draw, seat: None };
                act(&mut self.table, Actor::Computer(COMPUTER), &offer);
            }
            conceded.extend(concession.map(|concession| (turn, concession)));
        }
        conceded
    }
}

#[test]
fn it_resigns_from_level_six_and_never_on_one_doubtful_score() {
    let conceded = |level, outlooks: &[_]| Game::new(level, json!({}), 10).turns(outlooks);
    let wavering = [Hopeless, Hopeless, Open, Lost, Open, Hopeless, Hopeless, Hopeless];
    assert_eq!(conceded(6, &wavering), [(7, Concession::Resign)]);
    assert_eq!(conceded(10, &[Lost, Lost]), [(1, Concession::Resign)]);
    assert_eq!(conceded(5, &[Lost, Lost, Lost, Dead, Dead, Dead]), []);
    assert_eq!(Game::new(6, json!({}), 0).turns(&[Lost; 11]), [(10, Concession::Resign)]);
}

#[test]
fn it_plays_a_tournaments_game_out() {
    let mut game = Game::new(10, json!({}), 0);
    let (id, mut terms) = (TournamentId::from_random([3; 14]), game.table.terms().clone());
    let board = TournamentGame { id, round: 1, board: 1, wait_seconds: 60, is_delayed: false };
    terms.tournament = Some(board.into());
    let holders = BySeat::from_fn(|seat| game.table.holder(seat));
    let opened = Opened { by: ada(), terms, holders, invited: None };
    game.table = Table::replay(&[Event::Opened(opened.into()), Event::Started]).unwrap();
    assert_eq!(game.turns(&[[Lost; 14], [Dead; 14]].concat()), []);
}

#[test]
fn it_does_not_resign_when_it_can_claim_a_foul() {
    let position = "15:f8,g8,h6,h7:a15,c15,e15,o15:b";
    for (mv, concession) in [("h8", None), ("o14", Some(Concession::Resign))] {
        let terms = json!({"rule": "renju", "fouls": "claim", "position": position});
        let mut game = Game::new(6, terms, 10);
        game.turns(&[Lost]);
        let command = Command::Move { mv: mv.into(), step: game.table.step() };
        act(&mut game.table, Actor::Person(ada()), &command);
        assert_eq!(game.prospects.weigh(&game.table, COMPUTER, &played(0, Lost)), concession);
    }
}

#[test]
fn a_takeback_makes_it_judge_afresh() {
    let mut game = Game::new(6, json!({}), 12);
    game.turns(&[Hopeless; 2]);
    let takeback = Command::Offer { what: OfferKind::Takeback, seat: None };
    act(&mut game.table, Actor::Person(ada()), &takeback);
    assert_eq!(game.turns(&[Hopeless; 3]), [(2, Concession::Resign)]);
}

#[test]
fn it_plays_on_against_someone_who_is_short_of_time() {
    for (spent_ms, resignations) in [(20_000, 1), (40_000, 0)] {
        let mut game = Game::new(6, json!({"clock": {"game_seconds": 60}}), 10);
        game.play(Actor::Person(ada()), spent_ms);
        game.play(Actor::Computer(COMPUTER), 0);
        assert_eq!(game.turns(&[Lost; 2]).len(), resignations);
    }
}

#[test]
fn having_given_odds_it_does_not_resign_for_being_behind() {
    let mut game = Game::new(6, json!({"game": "othello", "handicap": "four_corners"}), 0);
    while game.table.plies() < 24 {
        let is_computers = game.table.stage().to_act == COMPUTER;
        game.play(if is_computers { Actor::Computer(COMPUTER) } else { Actor::Person(ada()) }, 0);
    }
    let mut weigh = |outlook| game.prospects.weigh(&game.table, COMPUTER, &played(0, outlook));
    assert_eq!([Hopeless; 4].map(&mut weigh), [None; 4]);
    assert_eq!([Lost; 2].map(weigh), [None, Some(Concession::Resign)]);
}

#[test]
fn it_offers_a_draw_twice_at_most_and_far_apart() {
    let offers = Game::new(6, json!({}), 10).turns(&[Dead; 50]);
    assert_eq!(offers, [(2, Concession::OfferDraw), (23, Concession::OfferDraw)]);
}

#[test]
fn only_a_level_that_faces_a_person_is_asked_how_hard_its_move_is() {
    let task = |seats| {
        let table = opened(json!({"game": "gomoku", "seats": seats}), false, 0).unwrap();
        ComputerTurn::at(&table).unwrap().job(&table, None, 0).unwrap().task
    };
    assert!(matches!(task(json!([{"level": 6}, "me"])), Task::Play { with_outlook: true, .. }));
    assert!(matches!(task(json!([{"level": 5}, "me"])), Task::Play { with_outlook: false, .. }));
    assert!(matches!(task(json!([{"level": 6}, {"level": 6}])), Task::Move { .. }));
    assert!(matches!(task(json!([{"engine": "outside"}, "me"])), Task::Move { .. }));
}

#[test]
fn it_takes_longer_over_a_hard_choice_if_asked_to_and_watched() {
    let waits = |terms, turns, is_watched| {
        let pace = Pace::at(&Game::new(3, terms, turns).table, is_watched);
        [0, 50, 100].map(|difficulty| pace.wait(Some(&played(difficulty, Open))).as_millis())
    };
    assert_eq!(waits(json!({"takes_time": true}), 5, true), [450, 2_000, 4_000]);
    assert_eq!(waits(json!({"takes_time": true}), 1, true), [450, 1_000, 2_000]);
    assert_eq!(waits(json!({"takes_time": true}), 5, false), [0; 3]);
    assert_eq!(waits(json!({}), 5, true), [450; 3]);
}

#[test]
fn taking_its_time_never_brings_its_flag_near() {
    let clock = json!({"game_seconds": 40, "move_seconds": 1});
    let mut game = Game::new(3, json!({"takes_time": true, "clock": clock}), 0);
    for _ in 0..60 {
        game.play(Actor::Person(ada()), 0);
        let moment = Pace::at(&game.table, true).moment(Some(&played(100, Open)));
        assert!(moment > Duration::ZERO && moment <= Duration::from_millis(250));
        game.play(Actor::Computer(COMPUTER), moment.as_millis() as u64);
    }
    assert!(game.table.clocks().game_ms[COMPUTER] > 30_000);
}
