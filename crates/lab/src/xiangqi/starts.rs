//! Where the games of self-play begin: in master games, and in what can be made of those.

use fastrand::Rng;
use qishe_boards::xiangqi::{Board, HALVES, Man, Point};
use qishe_rules::xiangqi::{Piece, Position, Role, Rule, Square};
use qishe_rules::{Game, Side};

use super::games::Played;

/// The plies of an opening.
const OPENING: usize = 32;
const MOST_RANDOM_MOVES: usize = 2;
/// A gambit gives up a piece for so many free moves at most.
const MOST_TEMPI: usize = 6;
/// How many attackers the stronger side of an ending has, and the weaker.
const ATTACKERS: [&[usize]; 2] = [&[1, 2, 2, 2, 2, 3, 3, 3, 4], &[0, 1, 1, 1, 1, 2, 2, 2, 3]];
/// A side of an ending keeps each of its guards with one of these chances.
const GUARDS_KEPT: [f32; 4] = [0.0, 0.4, 0.8, 1.0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// Some way into a master game, and then a few random moves, which lead where masters never go.
    Branch,
    /// One side has given up a piece, for guards or for time. That shows what an attack is worth.
    Gambit,
    /// A few of the pieces that were left late in a master game.
    Ending,
}

impl Start {
    /// `None` if it has come to no legal position.
    pub(super) fn position(self, master: &Played, rng: &mut Rng) -> Option<Position> {
        let length = master.moves.len();
        let plies = match self {
            Start::Ending => rng.usize(length / 2..length),
            _ if rng.bool() => rng.usize(..OPENING.min(length)),
            _ => rng.usize(..length),
        };
        let (mut board, ..) = master.turns().nth(plies)?;
        match self {
            Start::Branch => {
                for _ in 0..rng.usize(usize::from(plies < OPENING / 2)..=MOST_RANDOM_MOVES) {
                    board = board.after(rng.choice(board.legal_moves())?);
                }
            }
            Start::Gambit => board = gambit(&board, rng)?,
            Start::Ending => board = ending(&board, rng)?,
        }
        Position::read(&board.to_string(), Rule::Wxf).ok()
    }
}

fn men_of(board: &Board, side: Side, roles: &[Role]) -> Vec<(Man, Point)> {
    let is_wanted =
        |man: Man| man.side() == side && man.role().is_some_and(|it| roles.contains(&it));
    board.men().filter(|&(man, _)| is_wanted(man)).collect()
}

fn legal(men: impl Iterator<Item = (Man, Point)>, turn: Side) -> Option<Board> {
    Board::of_men(men, turn).filter(|board| !board.is_exposed(!turn))
}

fn gambit(board: &Board, rng: &mut Rng) -> Option<Board> {
    let side = board.turn();
    let mut gone =
        vec![rng.choice(men_of(board, side, &[Role::Chariot, Role::Horse, Role::Cannon]))?];
    let (guards, count) = (men_of(board, !side, &[Role::Advisor, Role::Elephant]), rng.usize(..=3));
    gone.extend(rng.choose_multiple(guards, count));
    let mut board = legal(board.men().filter(|it| !gone.contains(it)), side)?;
    for _ in 0..rng.usize(..=MOST_TEMPI) {
        let advances = board.legal_moves().into_iter().filter(|&step| {
            let is_forward =
                (step.to().square().rank() > step.from().square().rank()) == (side == Side::First);
            let is_attacker = board.attackers() & step.from().bit() != 0;
            let is_quiet = !board.is_capture(step) && !board.gives_check(step);
            is_forward && is_attacker && is_quiet && board.gains_at_least(step, 0)
        });
        board = board.after(rng.choice(advances.collect::<Vec<_>>())?).after_pass();
    }
    legal(board.men(), side)
}

fn ending(board: &Board, rng: &mut Rng) -> Option<Board> {
    let (mut men, stronger, is_scattered) =
        (Vec::new(), Side::ALL[rng.usize(..2)], rng.u8(..3) > 0);
    for (side, counts) in [stronger, !stronger].into_iter().zip(ATTACKERS) {
        men.extend(men_of(board, side, &[Role::General]));
        let kept = GUARDS_KEPT[rng.usize(..GUARDS_KEPT.len())];
        let guards = men_of(board, side, &[Role::Advisor, Role::Elephant]);
        men.extend(guards.into_iter().filter(|_| rng.f32() < kept));
        let count = counts[rng.usize(..counts.len())];
        let roles = [Role::Chariot, Role::Horse, Role::Cannon, Role::Pawn];
        men.extend(match is_scattered {
            true => scattered(side, count, rng),
            false => rng.choose_multiple(men_of(board, side, &roles), count),
        });
    }
    legal(men.into_iter(), Side::ALL[rng.usize(..2)])
}

/// Any `count` attackers, anywhere. The pawns have crossed the river.
fn scattered(side: Side, count: usize, rng: &mut Rng) -> Vec<(Man, Point)> {
    use Role::{Cannon, Chariot, Horse, Pawn};
    let army = [Chariot, Chariot, Horse, Horse, Cannon, Cannon, Pawn, Pawn, Pawn];
    let roles = rng.choose_multiple(army, count);
    let place = |role| {
        let points = Square::all().map(Point::of);
        let points = points.filter(|it| role != Pawn || it.bit() & HALVES[side as usize] == 0);
        Some((Man::of(Piece { side, role }), rng.choice(points.collect::<Vec<_>>())?))
    };
    roles.into_iter().filter_map(place).collect()
}
