//! Xiangqi's features. A game that was opened on the left is mirrored, since nearly all the masters'
//! were opened on the right, and then each move is seen as if it were made on the right.

mod reading;
mod survey;
mod tactics;
mod view;

use qishe_boards::xiangqi::{Board, Point, Step};
use qishe_rules::Line;
use qishe_rules::xiangqi::{Move, Position, Role};

pub(crate) use self::reading::Root;
use self::reading::{LANES, Reader, settled};
use self::survey::{Survey, TERMS};
use self::tactics::Effect;
use self::view::{ROLES, View, kind};
use crate::buckets::{Ranking, lead, rough_size, size, yes};
use crate::evaluator::{Shape, Terms};
use crate::input::{self, Category, InputBuilder};
use crate::{Encodable, Evaluator, OPENING_PLIES, Score, WIN};

/// For how many of the mover's turns it is remembered that a move could have been played.
const TURNS_REMEMBERED: usize = 4;

fn is_opened_on_the_left(line: &Line<Position>) -> bool {
    let sides = line.moves().iter().flat_map(|mv| [mv.from.file() - 4, mv.to.file() - 4]);
    sides.into_iter().find(|&side| side != 0).is_some_and(|side| side < 0)
}

/// A move at a glance. Scores are for the side that makes it.
#[derive(Default)]
struct Glance {
    /// Of the position just after it.
    at_once: Score,
    /// Once the captures that follow are over.
    quiet: Score,
    replies: usize,
}

impl Glance {
    fn of(reader: &mut Reader, board: &Board, step: Step) -> Glance {
        if let Some(score) = settled(board, step) {
            return Glance { at_once: score, quiet: score, ..Glance::default() };
        }
        let next = board.after(step);
        let (looks, replies) = (reader.evaluate(&next), next.count_legal_moves() as usize);
        let quiet = if replies == 0 { WIN } else { -reader.quiet_score(&next, looks) };
        Glance { at_once: -looks, quiet, replies }
    }
}

/// What the mover knows of the game so far.
struct Past<'a> {
    moves: &'a [Move],
    /// The boards at the mover's last turns, latest first.
    turns: Vec<Board>,
}

impl Past<'_> {
    fn of(line: &Line<Position>) -> Past<'_> {
        let (moves, mut turns) = (line.moves(), Vec::new());
        let mut board = Board::of(line.start());
        for (ply, &mv) in moves.iter().enumerate() {
            let ago = moves.len() - ply;
            turns.extend(
                board.iter().filter(|_| ago % 2 == 0 && ago <= 2 * TURNS_REMEMBERED).cloned(),
            );
            board = board.map(|board| board.after(Step::of(mv)));
        }
        turns.reverse();
        Past { moves, turns }
    }

    /// For how many turns the mover has passed over this move, when it would have lost nothing.
    fn declined(&self, now: &Board, step: Step) -> Category {
        let was_open = |then: &&Board| {
            then.man_at(step.from()) == now.man_at(step.from())
                && then.man_at(step.to()) == now.man_at(step.to())
                && then.can_make(then.turn(), step)
                && then.gains_at_least(step, 0)
        };
        (self.turns.iter().take_while(was_open).count(), TURNS_REMEMBERED + 1)
    }

    /// How long the piece has stood where it is, which may be for ever.
    fn rest(&self, mv: Move) -> Category {
        let plies = self.moves.iter().rev().position(|earlier| earlier.to == mv.from);
        (plies.map_or(7, |plies| [2, 4, 6, 10, 16, 30].partition_point(|&it| it <= plies)), 8)
    }
}

impl Encodable for Position {
    type Cache = ();
    const EVALUATOR: Shape = Shape { terms: TERMS, lanes: LANES };
    const IS_HANDED: bool = true;

    fn ply(line: &Line<Position>) -> usize {
        let is_usual = *line.start() == Position::default();
        line.moves().len() + if is_usual { 0 } else { OPENING_PLIES }
    }

    fn is_pass(_: Move) -> bool {
        false
    }

    fn habitual_first(_: &Line<Position>, moves: &mut [Move]) {
        moves.sort_by_key(|mv| (-mv.from.file(), -mv.to.file(), mv.from.rank(), mv.to.rank()));
    }

    fn encode(
        (): &mut (),
        evaluator: &Evaluator,
        line: &Line<Position>,
        moves: &[Move],
        builder: &mut InputBuilder,
    ) {
        let Some(board) = Board::of(line.position()) else { return };
        let (is_mirrored, ply) = (is_opened_on_the_left(line), Position::ply(line));
        let views = [is_mirrored, !is_mirrored].map(|is_mirrored| View::new(line, is_mirrored));
        for view in &views {
            let number = builder.view();
            view.encode(ply, builder);
            builder.context([(number.into(), 2), (ply / 8, 5), yes(board.in_check())]);
        }

        let mut reader = Reader::new(evaluator, is_mirrored);
        let if_passed = (!board.in_check()).then(|| board.after_pass()).map_or(-WIN, |passed| {
            let looks = reader.evaluate(&passed);
            -reader.quiet_score(&passed, looks)
        });
        let glances: Vec<_> =
            moves.iter().map(|&mv| Glance::of(&mut reader, &board, Step::of(mv))).collect();
        let quiet = Ranking::new(glances.iter().map(|it| it.quiet));
        let at_once = Ranking::new(glances.iter().map(|it| it.at_once));
        let (survey, past) = (Survey::of(&board), Past::of(line));
        let last = line.moves().last().map_or(0, |mv| Point::of(mv.to).bit());

        for (&mv, glance) in moves.iter().zip(&glances) {
            let (step, view) = (Step::of(mv), u8::from(views[0].is_on_the_left(mv)));
            let role = board.man_at(step.from()).role().unwrap_or(Role::General);
            let (next, takes) = (board.after(step), board.is_capture(step));
            let checks = next.in_check() && settled(&board, step).is_none();
            let [chariot, horse, cannon, pawn] =
                [Role::Chariot, Role::Horse, Role::Cannon, Role::Pawn].map(|it| it == role);
            let traits = [takes, checks, views[0].advances(mv), chariot, horse, cannon, pawn];
            builder.choice(view, step.pack(), views[0].habit(role, mv), traits);
            views[usize::from(view)].encode_move(role, mv, builder);
            let effect = Effect::new(&survey, &next, role, step);
            effect.encode_aims(last, builder);
            builder.feature([(role as usize, ROLES), past.rest(mv), (ply / 20, 4)]);

            builder.look_ahead();
            effect.encode_risks(builder);
            builder.feature([
                kind(role),
                past.declined(&board, step),
                yes(takes),
                rough_size(quiet.best() - glance.quiet),
            ]);
            builder.feature([quiet.behind(glance.quiet), (ply / 20, 4)]);
            builder.feature([quiet.place(glance.quiet), quiet.clarity()]);
            builder.feature([at_once.behind(glance.at_once)]);
            builder.feature([lead(glance.quiet), lead(quiet.best())]);
            builder.feature([lead(glance.quiet - if_passed), rough_size(quiet.best() - if_passed)]);
            builder.feature([size(glance.at_once - glance.quiet), yes(takes)]);
            builder.feature([((8 * glance.replies).isqrt(), 21)]);
        }
        builder.root(input::Root::Xiangqi(Box::new(Root { board: board.clone(), is_mirrored })));
    }

    fn terms_after((): &mut (), line: &Line<Position>, moves: &[Move]) -> Vec<Option<Terms>> {
        let (board, is_mirrored) = (Board::of(line.position()), is_opened_on_the_left(line));
        let after = |&mv: &Move| {
            let (next, mut terms) = (board.as_ref()?.after(Step::of(mv)), Terms::default());
            let mut is_quiet = !next.in_check();
            next.for_each_move(next.army(!next.turn()), |step| {
                is_quiet &= !next.gains_at_least(step, 100)
            });
            Survey::of(&next).terms(is_mirrored, &mut terms);
            is_quiet.then_some(terms)
        };
        moves.iter().map(after).collect()
    }
}
