//! Times every round of large Swiss events, from the TRF text to the boards, and a crowded arena.
//! A number on the command line sets the players, of whom there are otherwise 1,000.

#![allow(clippy::unwrap_used)]

#[path = "../tests/pairing/simulation.rs"]
mod simulation;

use std::time::{Duration, Instant};

use qishe_pairing::arena::{Arena, Waiting};
use qishe_pairing::standings::{Convention, standings};
use qishe_pairing::swiss::{self, Options, Refusal};
use qishe_pairing::{Crosstable, GameResult, Games, Number, trf};
use simulation::Simulation;

const ROUNDS: usize = 15;

fn main() {
    let players = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    println!("{players} players; milliseconds for each round, and then for the standings");
    swiss("no draws or mishaps", players, |it| (it.draws, it.mishaps) = (0.0, 0.0));
    swiss("draws and mishaps", players, |_| {});
    swiss("nearly all drawn", players, |it| it.draws = 0.95);
    swiss("two games a round", players, |it| it.event.games = Games::Two);
    swiss("20 teams", players, |it| it.form_teams(20));
    swiss("3 teams", players, |it| it.form_teams(3));
    swiss("2 teams, relaxed", players, |it| it.form_teams(2));
    arena(players);
}

fn swiss(name: &str, players: u16, set_up: impl Fn(&mut Simulation)) {
    let mut simulation = Simulation::new(1, players, ROUNDS);
    set_up(&mut simulation);
    print!("{name:20}");
    for _ in 0..ROUNDS {
        let given = simulation.requests();
        let Simulation { event, options, .. } = &simulation;
        let text = trf::write(name, &Crosstable::new(event).unwrap(), options, &[]);
        let start = Instant::now();
        trf::read(&text).unwrap();
        let table = Crosstable::new(event).unwrap();
        let round = match swiss::pair(&table, options, &given) {
            Err(Refusal::Impasse(mut impasse)) => {
                let relaxed = impasse.ways_on.swap_remove(0);
                swiss::pair(&table, &Options { relaxed, ..options.clone() }, &given)
            }
            paired => paired,
        };
        print!("{:5}", start.elapsed().as_millis());
        simulation.play(round.unwrap());
    }
    let start = Instant::now();
    standings(&Crosstable::new(&simulation.event).unwrap(), &Convention::gomoku().ranking);
    println!("{:7}", start.elapsed().as_millis());
}

/// The worst case, in which everyone is free at once.
fn arena(players: u16) {
    let (mut rng, mut arena) = (fastrand::Rng::with_seed(1), Arena::default());
    let waiting = |number| Waiting { number: Number(number), waited: Duration::ZERO };
    let everyone: Vec<Waiting> = (1..=players).map(waiting).collect();
    print!("{:20}", "arena");
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let boards = arena.pair(&everyone);
        print!("{:5}", start.elapsed().as_millis());
        for board in boards {
            arena.record(board.first, board.second, GameResult::by_discs(rng.u8(..8), rng.u8(..8)));
        }
    }
    println!();
}
