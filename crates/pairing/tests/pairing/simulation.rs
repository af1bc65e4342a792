//! Swiss events played out at random, for tests and the benchmark.

use fastrand::Rng;
use qishe_pairing::swiss::Options;
use qishe_pairing::{Bye, Entrant, Event, GameResult, Number, Round, Side};

pub(crate) struct Simulation {
    pub(crate) rng: Rng,
    pub(crate) event: Event,
    pub(crate) options: Options,
    /// The share of games that are drawn.
    pub(crate) draws: f32,
    /// About the share of forfeits, of requested byes, and of rounds with a withdrawal or an entry.
    pub(crate) mishaps: f32,
}

impl Simulation {
    pub(crate) fn new(seed: u64, players: u16, rounds: usize) -> Simulation {
        let entrants = (1..=players).map(|number| (Number(number), Entrant::default())).collect();
        Simulation {
            rng: Rng::with_seed(seed),
            event: Event { entrants, ..Event::default() },
            options: Options { rounds: Some(rounds), ..Options::default() },
            draws: 0.25,
            mishaps: 0.05,
        }
    }

    pub(crate) fn form_teams(&mut self, teams: usize) {
        self.options.keep_teams_apart = true;
        for entrant in self.event.entrants.values_mut() {
            entrant.team = Some(format!("Team {}", self.rng.usize(..teams)));
        }
    }

    /// Lets players come and go, and returns the byes that they ask for.
    pub(crate) fn requests(&mut self) -> Round {
        let Simulation { rng, event, mishaps, .. } = self;
        let players = event.entrants.len();
        if rng.f32() < *mishaps && players < qishe_pairing::MOST_ENTRANTS {
            event.entrants.insert(Number(players as u16 + 1), Entrant::default());
        }
        if rng.f32() < *mishaps {
            event.entrants.values_mut().nth(rng.usize(..players)).unwrap().is_withdrawn = true;
        }
        let mut round = Round::default();
        for (&number, entrant) in &event.entrants {
            if !entrant.is_withdrawn && rng.f32() < *mishaps / 2.0 {
                round.byes.push((number, [Bye::Full, Bye::Half, Bye::Zero][rng.usize(..3)]));
            }
        }
        round
    }

    /// The higher seed wins more often.
    pub(crate) fn play(&mut self, mut round: Round) {
        for board in &mut round.boards {
            let chance = f32::from(board.second.0) / f32::from(board.first.0 + board.second.0);
            for _ in 0..self.event.games.count() {
                board.results.push(if self.rng.f32() < self.mishaps {
                    let winner = [None, Some(Side::First), Some(Side::Second)][self.rng.usize(..3)];
                    GameResult::Forfeit { winner }
                } else if self.rng.f32() < self.draws {
                    GameResult::DRAW
                } else if self.rng.f32() < chance {
                    GameResult::FIRST_WINS
                } else {
                    GameResult::SECOND_WINS
                });
            }
        }
        self.event.rounds.push(round);
    }
}
