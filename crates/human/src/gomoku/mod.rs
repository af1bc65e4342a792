//! Gomoku's features. None names a point, so they serve every board size and symmetry.

mod glance;

use std::cmp::Reverse;

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::{CELLS, Cell};
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::gomoku::shape::Shape;
use qishe_rules::gomoku::{Goal, Move, Point, Position};
use qishe_rules::{Game, Line, Side};

use self::glance::{Glance, LANES, SHAPES, TERMS, ranked, terms};
use crate::buckets::{Ranking, lead, yes};
use crate::evaluator::{self, Terms};
use crate::input::{Category, InputBuilder};
use crate::{Encodable, Evaluator};

/// So many of the points where most could be made get a glance.
const POINTS_GLANCED_AT: usize = 30;

fn point(mv: Move) -> Option<Point> {
    if let Move::Place(point) = mv { Some(point) } else { None }
}

fn nearness(from: Option<Point>, to: Point) -> Category {
    let of = |from: Point| {
        let (across, up) = (from.file.abs_diff(to.file), from.rank.abs_diff(to.rank));
        let (long, short) = (usize::from(across.max(up)), usize::from(across.min(up)));
        (long * (long + 1) / 2 + short).min(28)
    };
    (from.map_or(0, of), 29)
}

/// For each point, how many of the mover's stones and of the other's lie one and two lines away.
fn crowding(position: &Position) -> Vec<[[usize; 2]; 2]> {
    let size = position.size();
    let mut crowds = vec![[[0; 2]; 2]; usize::from(size).pow(2)];
    for stone in position.points() {
        let Some(side) = position.stone_at(stone) else { continue };
        let span = |line: u8| line.saturating_sub(2)..size.min(line + 3);
        for (file, rank) in span(stone.file).flat_map(|f| span(stone.rank).map(move |r| (f, r))) {
            let ring = usize::from(stone.distance(Point { file, rank }) == 2);
            let crowd = &mut crowds[usize::from(rank) * usize::from(size) + usize::from(file)];
            crowd[ring][usize::from(side != position.turn())] += 1;
        }
    }
    crowds
}

fn with_board<T>(
    cache: &mut Option<Lanes>,
    line: &Line<Position>,
    work: impl FnOnce(&mut Board) -> T,
) -> T {
    let goal = line.rule().goal;
    let lanes =
        cache.take().filter(|lanes| lanes.goal() == goal).unwrap_or_else(|| Lanes::new(goal));
    let mut board = Board::new(line.position(), lanes);
    let done = work(&mut board);
    *cache = Some(board.into_lanes());
    done
}

/// By cell. Only the points that catch the eye have one.
fn glances(evaluator: &Evaluator, board: &mut Board, points: &[Point]) -> Vec<Option<Glance>> {
    let interest = |cell: Cell| {
        let shapes = Side::ALL.map(|side| ranked(board.shapes(side, cell)));
        shapes.as_flattened().iter().map(|shape| shape.pow(3)).sum::<usize>()
    };
    let mut cells: Vec<(usize, Cell)> =
        points.iter().map(|&at| (interest(at.into()), at.into())).collect();
    cells.sort_unstable_by_key(|it| Reverse(it.0));
    // Points that tie go together, so that the board may be turned any way.
    let too_dull = cells.get(POINTS_GLANCED_AT).map_or(0, |it| it.0);
    let mut glances = vec![None; CELLS];
    for (_, cell) in cells.into_iter().take_while(|it| it.0 > too_dull) {
        glances[cell.index()] = Some(Glance::of(evaluator, board, cell));
    }
    glances
}

fn encode(
    evaluator: &Evaluator,
    line: &Line<Position>,
    board: &mut Board,
    points: &[Point],
    builder: &mut InputBuilder,
) {
    let (position, mover, glances) =
        (line.position(), board.turn(), glances(evaluator, board, points));
    let shapes =
        |side, at: Point| ranked(board.shapes(side, at.into())).map(|shape| (shape, SHAPES));
    let [own_best, enemy_best] = [mover, !mover]
        .map(|side| points.iter().map(|&at| shapes(side, at)[0]).max().unwrap_or((0, SHAPES)));
    let view = builder.view();
    builder.context([((4 * Position::ply(line)).isqrt(), 20)]);
    builder.context([yes(line.rule().goal == Goal::Renju), yes(mover == Side::First)]);
    builder.context([own_best]);

    let mut played = line.moves().iter().rev().copied().map(point);
    let recent = [(); 3].map(|()| played.next().flatten());
    let ranking = Ranking::new(glances.iter().flatten().map(|glance| glance.score));
    let (crowds, size) = (crowding(position), usize::from(position.size()));
    for &at in points {
        let (own, enemy) = (shapes(mover, at), shapes(!mover, at));
        let (file, rank) = (usize::from(at.file), usize::from(at.rank));
        let [across, up] = [file, rank].map(|line| line.min(size - 1 - line));
        let [touching, near] = crowds[rank * size + file];
        let [four, three] = [Shape::Four as usize, Shape::SplitThree as usize];
        let traits = [
            own[0].0 >= four,
            (three..four).contains(&own[0].0),
            enemy[0].0 >= three,
            touching[1] > 0,
            usize::from(at.distance(position.centre())) <= size / 5,
        ];
        builder.choice(view, 0, own[0].0 * SHAPES + enemy[0].0, traits);
        builder.feature([own[0], own[1]]);
        builder.feature([own[2], own[3]]);
        builder.feature([(across.min(up), 8), (across.max(up), 8)]);
        recent.into_iter().for_each(|from| builder.feature([nearness(from, at)]));
        builder.feature([(touching[0], 5), (touching[1], 5)]);
        builder.feature([(near[0], 7), (near[1], 7)]);

        builder.look_ahead();
        builder.feature([enemy[0], enemy[1]]);
        builder.feature([enemy[2], enemy_best]);
        builder.feature([own[0], enemy[0]]);
        let (glance, cell) = (glances[Cell::from(at).index()], at.into());
        let [own_foul, enemy_foul] = [mover, !mover].map(|side| yes(board.may_be_foul(side, cell)));
        builder.feature([own_foul, enemy_foul, yes(glance.is_some_and(|it| it.threatens))]);
        let score = glance.map_or(0, |it| it.score);
        let if_known =
            |(value, count): Category| (usize::from(glance.is_some()) * (value + 1), count + 1);
        builder.feature([if_known(ranking.behind(score))]);
        builder.feature([if_known(ranking.place(score)), ranking.clarity()]);
        builder.feature([if_known(lead(score)), lead(ranking.best())]);
    }
}

impl Encodable for Position {
    type Cache = Option<Lanes>;
    const EVALUATOR: evaluator::Shape = evaluator::Shape { terms: TERMS, lanes: LANES };

    fn ply(line: &Line<Position>) -> usize {
        let position = line.position();
        position.points().filter(|&point| position.stone_at(point).is_some()).count()
    }

    fn is_pass(mv: Move) -> bool {
        mv == Move::Pass
    }

    fn encode(
        cache: &mut Option<Lanes>,
        evaluator: &Evaluator,
        line: &Line<Position>,
        moves: &[Move],
        builder: &mut InputBuilder,
    ) {
        let points: Vec<Point> = moves.iter().copied().filter_map(point).collect();
        with_board(cache, line, |board| encode(evaluator, line, board, &points, builder));
    }

    fn terms_after(
        cache: &mut Option<Lanes>,
        line: &Line<Position>,
        moves: &[Move],
    ) -> Vec<Option<Terms>> {
        with_board(cache, line, |board| {
            let after = |&mv: &Move| {
                board.make(Cell::of(mv)?);
                let is_forced = Side::ALL.into_iter().any(|side| board.has(side, Threat::Five))
                    || board.has(board.turn(), Threat::Unstoppable);
                let terms = (!is_forced).then(|| terms(board));
                board.unmake();
                terms
            };
            moves.iter().map(after).collect()
        })
    }
}
