//! Gomoku's features. None names a point, so they serve every board size and symmetry.

use qishe_engine::gomoku::{Extractor, MoveFeatures};
use qishe_rules::gomoku::{Goal, Move, Point, Position};
use qishe_rules::{Game, Line, Side};

use super::Encodable;
use super::buckets::{Ranking, lead, yes};
use super::input::{Category, InputBuilder};

const SHAPES: usize = 16;

fn point(mv: Move) -> Option<Point> {
    if let Move::Place(point) = mv { Some(point) } else { None }
}

/// Strongest first, with a foul counting as nothing.
fn ranked(shapes: [u8; 4]) -> [Category; 4] {
    let mut shapes = shapes.map(|shape| if shape == MoveFeatures::FOUL { 0 } else { shape });
    shapes.sort_unstable_by(|a, b| b.cmp(a));
    shapes.map(|shape| (shape.into(), SHAPES))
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

impl Encodable for Position {
    type Extractor = Extractor;

    fn ply(line: &Line<Position>) -> usize {
        let position = line.position();
        position.points().filter(|&point| position.stone_at(point).is_some()).count()
    }

    fn is_pass(mv: Move) -> bool {
        mv == Move::Pass
    }

    fn encode(
        extractor: &mut Extractor,
        line: &Line<Position>,
        moves: &[Move],
        builder: &mut InputBuilder,
    ) {
        let (position, move_features) = (line.position(), extractor.move_features(line, moves));
        let strongest = |shapes: fn(&MoveFeatures) -> [u8; 4]| {
            move_features.iter().map(|it| ranked(shapes(it))[0]).max().unwrap_or((0, SHAPES))
        };
        let (own_best, enemy_best) = (strongest(|it| it.own), strongest(|it| it.enemy));
        builder.context([((4 * Position::ply(line)).isqrt(), 20)]);
        builder
            .context([yes(line.rule().goal == Goal::Renju), yes(position.turn() == Side::First)]);
        builder.context([own_best]);

        let mut played = line.moves().iter().rev().copied().map(point);
        let recent = [(); 3].map(|()| played.next().flatten());
        let ranking = Ranking::new(move_features.iter().filter_map(|seen| seen.quiet_score));
        let (crowds, size) = (crowding(position), usize::from(position.size()));
        for (at, seen) in moves.iter().copied().filter_map(point).zip(&move_features) {
            let (own, enemy) = (ranked(seen.own), ranked(seen.enemy));
            let (file, rank) = (usize::from(at.file), usize::from(at.rank));
            let [across, up] = [file, rank].map(|line| line.min(size - 1 - line));
            let [touching, near] = crowds[rank * size + file];
            let [four, three] = [MoveFeatures::FOUR, MoveFeatures::OPEN_THREE].map(usize::from);
            builder.choice(
                own[0].0 * SHAPES + enemy[0].0,
                [
                    own[0].0 >= four,
                    (three..four).contains(&own[0].0),
                    enemy[0].0 >= three,
                    touching[1] > 0,
                    usize::from(at.distance(position.centre())) <= size / 5,
                ],
            );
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
            let fouls =
                [seen.own, seen.enemy].map(|shapes| yes(shapes.contains(&MoveFeatures::FOUL)));
            builder.feature([((2.0 * seen.surprisal) as usize, 36), fouls[0], fouls[1]]);
            let score = seen.quiet_score.unwrap_or_default();
            let is_known = yes(seen.quiet_score.is_some());
            let if_known = |(value, count): Category| (is_known.0 * (value + 1), count + 1);
            builder.feature([(seen.place, 20), yes(seen.threatens)]);
            builder.feature([if_known(ranking.behind(score))]);
            builder.feature([if_known(ranking.place(score)), ranking.clarity()]);
            builder.feature([if_known(lead(score)), lead(ranking.best())]);
        }
    }
}
