//! Xiangqi's mates, and the pieces that a line wins and loses.

use qishe_boards::xiangqi::Board;
use qishe_engine::xiangqi::network::{BUCKETS, FULL_PHASE};
use qishe_engine::xiangqi::{faded, phase, solve_within};
use qishe_engine::{Knowledge, Score, WIN};
use qishe_rules::xiangqi::{Move, Position, Role, Rule};
use qishe_rules::{AnyLine, Game, Line, Reason};

use super::Studied;
use crate::best_line::ScoredLine;
use crate::{Analyst, LineStep, Threat, Why, WinKind, Worth};

/// Pieces are counted after this many plies, and then the captures that follow at once.
const PLIES_OF_A_COMBINATION: usize = 6;

/// A piece is blamed only if the score falls by at least this share of what it is worth.
const LEAST_SHARE_OF_ITS_WORTH: Score = 2;

/// Giving up less than this is no sacrifice.
const LEAST_SACRIFICE: Score = 200;

/// A line with this many checks by one side is an attack on the general.
const CHECKS_OF_AN_ATTACK: usize = 2;
const PLIES_OF_AN_ATTACK: usize = 10;

/// A chariot each, or four minor pieces in all. With so little a game is at its latest stage.
const BARE_PHASE: usize = 4;

/// Twelve moves short of the draw.
const HURRIED_PLIES: u32 = 96;

/// Roughly, on the engine's scale.
fn worth_of(role: Role) -> Score {
    match role {
        Role::Chariot => 600,
        Role::Horse | Role::Cannon => 280,
        Role::Advisor | Role::Elephant => 120,
        Role::Pawn => 70,
        Role::General => 0,
    }
}

/// The pieces that change hands in a line, even exchanges left out. The dearest come last.
#[derive(Default)]
struct Trade {
    lost: Vec<Role>,
    won: Vec<Role>,
}

impl Trade {
    fn along(start: &Position, moves: &[Move]) -> Trade {
        let (mut position, mut trade) = (start.clone(), Trade::default());
        for (ply, &mv) in moves.iter().enumerate() {
            match position.piece_at(mv.to) {
                Some(taken) if taken.side == start.turn() => trade.lost.push(taken.role),
                Some(taken) => trade.won.push(taken.role),
                None if ply >= PLIES_OF_A_COMBINATION => break,
                None => {}
            }
            position.play_unchecked(mv);
        }
        trade.cancel(|won, lost| won == lost);
        trade.cancel(|won, lost| worth_of(won) == worth_of(lost));
        trade.lost.sort_by_key(|&it| worth_of(it));
        trade.won.sort_by_key(|&it| worth_of(it));
        trade
    }

    /// Leaves out each piece that is won, with the last one lost that `is_even` with it.
    fn cancel(&mut self, is_even: fn(Role, Role) -> bool) {
        self.won.retain(|&won| {
            let even = self.lost.iter().rposition(|&lost| is_even(won, lost));
            even.map(|place| self.lost.remove(place)).is_none()
        });
    }

    fn gain(&self) -> Score {
        let total = |roles: &[Role]| roles.iter().copied().map(worth_of).sum::<Score>();
        total(&self.won) - total(&self.lost)
    }
}

/// How far `played` scores below `best`, if both are estimates.
fn fall(played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Option<Score> {
    match (best.worth, played.worth) {
        (Worth::Estimate { score: high }, Worth::Estimate { score: low }) => Some(high - low),
        _ => None,
    }
}

/// The officer that the first of `moves` takes and is not taken back for, if that explains a `fall`.
/// It is a reason even where later exchanges blur the count.
fn taken_for_nothing(start: &Position, moves: &[Move], fall: Option<Score>) -> Option<Role> {
    let capture = moves.first().filter(|mv| moves.get(1).is_none_or(|reply| reply.to != mv.to))?;
    let (piece, fall) = (start.piece_at(capture.to)?.role, fall?);
    (LEAST_SACRIFICE..=fall * LEAST_SHARE_OF_ITS_WORTH).contains(&worth_of(piece)).then_some(piece)
}

/// The pieces that `played` loses or fails to win, where that explains its score.
fn material(start: &Position, played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Vec<Why> {
    if matches!(played.worth, Worth::Forced { .. }) {
        return Vec::new();
    }
    // What a mate gives up on its way does not count against it.
    let if_best = if best.worth.wins_in().is_some() { &[] } else { &best.moves[..] };
    let [actual, possible] = [&played.moves[..], if_best].map(|moves| Trade::along(start, moves));
    let difference = possible.gain() - actual.gain();
    let is_worse = best.worth.rank() > played.worth.rank();
    let fall = fall(played, best).unwrap_or(if is_worse { difference } else { 0 });
    if difference <= 0 || fall * LEAST_SHARE_OF_ITS_WORTH < difference {
        return Vec::new();
    }
    let dearest = |roles: &[Role], other: &[Role]| {
        let count = |roles: &[Role], role| roles.iter().filter(|&&it| it == role).count();
        roles.iter().rev().copied().find(|&role| count(roles, role) > count(other, role))
    };
    let lost = dearest(&actual.lost, &possible.lost).filter(|_| actual.gain() < 0);
    let missed = dearest(&possible.won, &actual.won).filter(|_| possible.gain() > 0);
    // A pawn that goes astray is not why the score fell by a chariot.
    let explains = |&piece: &Role| worth_of(piece) * 2 * LEAST_SHARE_OF_ITS_WORTH >= fall;
    let in_return = actual.won.last().copied();
    let loses = lost.filter(explains).map(|piece| Why::LosesPiece { piece, in_return });
    let misses = missed.filter(explains).map(|piece| Why::MissesPiece { piece });
    loses.into_iter().chain(misses).collect()
}

/// The move of `scored` at `ply`, if the side that makes it goes on to attack the general.
fn attack_from(ply: usize, start: &Position, scored: &ScoredLine<Move>) -> Option<LineStep> {
    let (mut position, mut first, mut checks) = (start.clone(), None, 0);
    for (at, &mv) in scored.moves.iter().enumerate().take(PLIES_OF_AN_ATTACK) {
        if at == ply {
            first = Some(LineStep::new(&position, mv));
        }
        position.play_unchecked(mv);
        checks += usize::from(at % 2 == ply && position.is_check());
    }
    first.filter(|_| checks >= CHECKS_OF_AN_ATTACK)
}

impl Studied for Position {
    const REVIEW_NODES: u64 = 30_000;
    const ANALYSIS_NODES: u64 = 12_000_000;

    fn any(line: Line<Position>) -> AnyLine {
        AnyLine::Xiangqi(line)
    }

    fn stage(&self) -> f32 {
        let gone = FULL_PHASE - Board::of(self).map_or(0, |board| phase(&board));
        (gone as f32 / (FULL_PHASE - BARE_PHASE) as f32).min(1.0)
    }

    /// A handicap only takes pieces away.
    fn is_set_up(&self) -> bool {
        let usual = Position::default();
        self.pieces().any(|(square, piece)| usual.piece_at(square) != Some(piece))
    }

    fn is_ending(&self) -> bool {
        Board::of(self).is_some_and(|board| BUCKETS[0].contains(&phase(&board)))
    }

    fn hurried(line: &Line<Position>, knowledge: &Knowledge) -> Option<(Line<Position>, f32)> {
        let position = line.position();
        let has_time = line.rule() == Rule::Wxf && position.quiet_plies() < HURRIED_PLIES;
        let is_covered = knowledge.tablebase().probe(&Board::of(position)?).is_some();
        (has_time && position.is_ending() && !is_covered).then(|| {
            let hurried = Line::new(Rule::Wxf, position.with_quiet_plies(HURRIED_PLIES));
            (hurried, faded(WIN, HURRIED_PLIES as u8) as f32 / WIN as f32)
        })
    }

    fn is_exact(line: &Line<Position>, knowledge: &Knowledge) -> bool {
        let board = Board::of(line.position()).filter(|_| line.rule() == Rule::Wxf);
        board.is_some_and(|board| knowledge.tablebase().probe_surely(&board).is_some())
    }

    fn kind_of_win(end: &Line<Position>, _: usize) -> WinKind {
        match end.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Checkmate | Reason::Stalemate | Reason::GeneralCaptured) => WinKind::Mate,
            _ => WinKind::Force,
        }
    }

    fn forced_win(line: &Line<Position>, nodes: u64, analyst: Analyst) -> Option<ScoredLine<Move>> {
        ScoredLine::of_solution(solve_within(analyst.knowledge, line, nodes, analyst.stop))
    }

    fn faults(line: &Line<Self>, played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Vec<Why> {
        let mut faults = material(line.position(), played, best);
        let takes_nothing =
            played.first().is_some_and(|mv| line.position().piece_at(mv.to).is_none());
        if faults.is_empty() && takes_nothing {
            let missed = taken_for_nothing(line.position(), &best.moves, fall(played, best));
            faults.extend(missed.map(|piece| Why::MissesPiece { piece }));
        }
        if faults.is_empty() && played.worth.is_estimate() && best.worth.is_estimate() {
            let attack = |ply, one, other| {
                attack_from(ply, line.position(), one)
                    .filter(|_| attack_from(ply, line.position(), other).is_none())
            };
            faults.extend(attack(1, played, best).map(|with| Why::AllowsAttack { with }));
            faults.extend(attack(0, best, played).map(|with| Why::MissesAttack { with }));
        }
        faults
    }

    fn ignored_threat(
        line: &Line<Self>,
        played: &ScoredLine<Move>,
        best: &ScoredLine<Move>,
    ) -> Option<Threat> {
        let (position, &[mv, reply, ..]) = (line.position(), &played.moves[..]) else {
            return None;
        };
        let mut threatened = Line::new(line.rule(), position.after_pass()?);
        threatened.try_play(reply).ok()?;
        if played.worth.loses_in() == Some(2) {
            return threatened.outcome()?.winner.map(|_| Threat::Mate);
        }
        let piece = position.piece_at(reply.to).filter(|_| reply.to != mv.to)?.role;
        let is_lost = |why: &Why| matches!(why, Why::LosesPiece { piece: it, .. } if *it == piece);
        let hangs = position.piece_at(mv.to).is_none()
            && best.moves.get(1) != Some(&reply)
            && taken_for_nothing(position, &played.moves[1..], fall(played, best)).is_some();
        (hangs || material(position, played, best).iter().any(is_lost))
            .then_some(Threat::Piece { piece })
    }

    fn sacrifice(&self, played: &ScoredLine<Move>) -> Option<Role> {
        let offer = Trade::along(self, played.moves.get(..2)?);
        let is_real = [&offer, &Trade::along(self, &played.moves)]
            .iter()
            .all(|trade| trade.gain() <= -LEAST_SACRIFICE);
        offer.lost.last().copied().filter(|_| is_real)
    }

    fn passed(&self) -> Option<Position> {
        self.after_pass()
    }
}
