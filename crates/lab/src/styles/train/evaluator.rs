//! Trains the model's evaluator on the scores that the engine gives to moves in people's games.

use anyhow::Context;
use fastrand::Rng;
use qishe_bots::Example;
use qishe_engine::{Engine, Knowledge, Limits, Resources, Searcher, WIN, othello};
use qishe_human::evaluator::{LINEAR_LANES, STAGES, Terms, UNIT};
use qishe_human::network::dot;
use qishe_human::{Encodable, Evaluator};
use qishe_rules::{ByGame, GameKind, Line, each_game};

/// Of a position's moves, so many are drawn. The move that was played is added.
const MOVES_DRAWN: ByGame<usize> = ByGame { xiangqi: 5, gomoku: 16, othello: 2 };
/// How deep the engine searches each.
const PLIES: ByGame<u8> = ByGame { xiangqi: 2, gomoku: 2, othello: 3 };
/// Whether most moves are far from the play, so that the engine must name those that are not.
const IS_SPARSE: ByGame<bool> = ByGame { xiangqi: false, gomoku: true, othello: false };
const EPOCHS: usize = 4;
const RATE: f32 = 0.03;
/// In units. A larger lead counts as this.
const MOST_LEAD: f32 = 7.0;

struct Sample {
    terms: Terms,
    /// In units, for the side to move.
    score: f32,
}

pub(super) fn train(games: &[Example], seed: u64) -> anyhow::Result<Evaluator> {
    let (mut samples, mut rng, mut shape) = (Vec::new(), Rng::with_seed(seed), None);
    for game in games {
        shape = Some(each_game!(game.line(), line => label(line, &mut rng, &mut samples)));
    }
    let shape = shape.context("there is nothing to learn from")?;
    let evaluator = Evaluator::blank(shape);
    Ok(match shape.lanes {
        8 => descend::<8>(evaluator, samples, rng),
        _ => descend::<32>(evaluator, samples, rng),
    })
}

fn label<G: Encodable + Engine>(
    whole: &Line<G>,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) -> qishe_human::evaluator::Shape {
    let (mut line, mut cache) =
        (Line::new(whole.rule(), whole.start().clone()), G::Cache::default());
    let mut searcher = Searcher::<G>::new(&Knowledge::default(), Resources::for_nodes(20_000));
    for &played in whole.moves() {
        let mut moves = line.position().legal_moves(line.rule());
        if IS_SPARSE[G::KIND] {
            let near =
                Limits { depth: 1, lines: 2 * MOVES_DRAWN[G::KIND], ..Limits::nodes(20_000) };
            moves = searcher
                .search(&line, &moves, near, &mut |_| ())
                .candidates
                .iter()
                .map(|it| it.mv)
                .collect();
        }
        let mut moves =
            rng.choose_multiple(moves.into_iter().filter(|&mv| mv != played), MOVES_DRAWN[G::KIND]);
        moves.push(played);
        moves.retain(|&mv| !G::is_pass(mv));
        let quiet = moves.iter().zip(G::terms_after(&mut cache, &line, &moves));
        let (moves, all_terms): (Vec<_>, Vec<_>) =
            quiet.filter_map(|(&mv, terms)| Some((mv, terms?))).unzip();
        let limits =
            Limits { depth: PLIES[G::KIND], margin: 2 * WIN, lines: 64, ..Limits::nodes(20_000) };
        let found = if moves.len() > 1 {
            searcher.search(&line, &moves, limits, &mut |_| ()).candidates
        } else {
            Vec::new()
        };
        for (mv, terms) in moves.into_iter().zip(all_terms) {
            if let Some(candidate) = found.iter().find(|it| it.mv == mv) {
                let score =
                    (-estimate(G::KIND, candidate.score) / UNIT).clamp(-MOST_LEAD, MOST_LEAD);
                samples.push(Sample { terms, score });
            }
        }
        line.play_unchecked(played);
    }
    G::EVALUATOR
}

/// A proved lead in Othello counts as its discs do.
fn estimate(game: GameKind, score: i32) -> f32 {
    match game {
        GameKind::Othello => othello::lead_in_discs(score) * othello::DISC as f32,
        GameKind::Xiangqi | GameKind::Gomoku => score as f32,
    }
}

/// AdaGrad on the error in `asinh(score)`, which matters most where the game is level.
fn descend<const LANES: usize>(
    mut evaluator: Evaluator,
    mut samples: Vec<Sample>,
    mut rng: Rng,
) -> Evaluator {
    let mut squares = vec![[0.1; LANES]; evaluator.weights.len() / LANES];
    let rows = evaluator.weights.as_chunks_mut::<LANES>().0;
    rows[..STAGES].fill(std::array::from_fn(|lane| if lane % 2 == 0 { 0.3 } else { -0.3 }));
    // Only common terms start at random, so that one that is seldom seen means little.
    let mut counts = vec![0; rows.len()];
    samples
        .iter()
        .flat_map(|it| &it.terms.numbers)
        .for_each(|&term| counts[STAGES + usize::from(term)] += 1);
    for (row, _) in rows.iter_mut().zip(counts).filter(|it| it.1 > samples.len() / 500) {
        *row = std::array::from_fn(|_| (rng.f32() - 0.45) * 0.1);
    }
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        let mut total = 0.0;
        for (index, sample) in samples.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
            let rate = RATE * (4.0 * (1.0 - done)).min(1.0) * (1.0 + 3.0 * done);
            let sum = evaluator.sum::<LANES>(&sample.terms.numbers);
            let rows = evaluator.weights.as_chunks_mut::<LANES>().0;
            let (output, score) = (rows[sample.terms.stage], dot(&sum, &rows[sample.terms.stage]));
            let miss = score.asinh() - sample.score.asinh();
            total += f64::from(miss.abs());
            let error = miss.clamp(-0.3, 0.3) / score.hypot(1.0) * 4.0;
            let mut step = |row: usize, gradient: &[f32; LANES], rate: f32| {
                adagrad(&mut rows[row], &mut squares[row], gradient, rate);
            };
            step(sample.terms.stage, &sum.map(|lane| lane * error), rate);
            let is_active = |lane: usize| lane < LINEAR_LANES || sum[lane] > 0.0;
            let gradient =
                std::array::from_fn(
                    |lane| if is_active(lane) { output[lane] * error } else { 0.0 },
                );
            sample
                .terms
                .numbers
                .iter()
                .for_each(|&term| step(STAGES + usize::from(term), &gradient, rate));
        }
        let error = f64::from(UNIT) * total / samples.len().max(1) as f64;
        eprintln!(
            "evaluator, epoch {}: mean error {error:.1} over {} positions",
            epoch + 1,
            samples.len()
        );
    }
    evaluator
}

/// Out of line, where the compiler knows that the rows are apart and so vectorises the loop.
#[inline(never)]
fn adagrad<const N: usize>(
    weights: &mut [f32; N],
    squares: &mut [f32; N],
    gradient: &[f32; N],
    rate: f32,
) {
    for lane in 0..N {
        squares[lane] += gradient[lane] * gradient[lane];
        weights[lane] -= rate * gradient[lane] / squares[lane].sqrt();
    }
}
