//! One game, seen from the side whose moves are to be learned.

use std::sync::Arc;

use qishe_records::{GameResult, NodeId, Record};
use qishe_rules::{AnyLine, Canonical, Game, GameKind, Line, Side, Variant, each_game};

use crate::human::{Encodable, ModelInput};
use crate::opponent::Opponent;

/// Copies of a game in different collections may be mirrored or end differently, so games that
/// reach the same position by this ply are taken for one.
const IDENTITY_PLY: usize = 40;
/// No more of a game than this is looked at.
const MOST_PLIES: usize = 400;

#[derive(Clone, Debug)]
pub struct Example {
    line: Arc<AnyLine>,
    variant: Variant,
    side: Side,
    /// The moves before this ply are left out.
    first_ply: usize,
    date: Option<Arc<str>>,
}

/// A position, and the choice that was made in it.
pub struct Decision {
    pub input: ModelInput,
    pub played: usize,
}

impl Example {
    /// The main line of `record`.
    pub fn new(record: &Record, side: Side) -> Example {
        let (line, date) = (Arc::new(record.main_line()), record.date().map(Arc::from));
        Example { line, variant: record.variant(), side, first_ply: 0, date }
    }

    /// What a manual teaches: the winner's moves in the main line, and in each variation that ends
    /// no worse for them. Where no result is given, the engine judges the main line's end.
    pub fn winning(record: &Record) -> Vec<Example> {
        let lead = |line: &AnyLine, side| {
            let score = each_game!(line, line => Opponent::new(line, 0, &|| false).assess());
            if line.turn() == side { score } else { -score }
        };
        let winner = match record.result() {
            Some(GameResult::Win(side)) => side,
            _ if lead(&record.main_line(), Side::First) >= 0 => Side::First,
            _ => Side::Second,
        };
        let main = Example::new(record, winner);
        let (mut examples, mut branches) = (Vec::new(), vec![(NodeId::START, 0)]);
        while let Some((mut node, first_ply)) = branches.pop() {
            let mut ply = if node == NodeId::START { 0 } else { first_ply + 1 };
            while let Some((next, others)) =
                record.next_moves(node).unwrap_or_default().split_first()
            {
                branches.extend(others.iter().map(|other| (other.0, ply)));
                (node, ply) = (next.0, ply + 1);
            }
            let is_wanted = |line: &AnyLine| examples.is_empty() || lead(line, winner) >= 0;
            if let Some(line) = record.line_to(node).ok().filter(is_wanted) {
                examples.push(Example { line: Arc::new(line), first_ply, ..main.clone() });
            }
        }
        examples
    }

    pub fn game(&self) -> GameKind {
        self.variant.game()
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// `YYYY-MM-DD`, or as much of it as is known.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    pub fn plies(&self) -> usize {
        self.line.plies()
    }

    /// The same game from the other side.
    pub fn opposite(&self) -> Example {
        Example { side: !self.side, ..self.clone() }
    }

    /// Without the moves before `ply`.
    pub fn starting_at(&self, ply: usize) -> Example {
        Example { first_ply: ply, ..self.clone() }
    }

    /// The same for copies of one game.
    pub fn identity(&self) -> u64 {
        self.beginning(self.plies().min(IDENTITY_PLY)).map_or(0, |(key, _)| key)
    }

    pub fn has_usual_start(&self) -> bool {
        match &*self.line {
            AnyLine::Gomoku(line) => {
                Encodable::ply(&Line::new(line.rule(), line.start().clone())) == 0
            }
            AnyLine::Xiangqi(line) => *line.start() == Default::default(),
            AnyLine::Othello(line) => *line.start() == Default::default(),
        }
    }

    /// The canonical key after the first `plies` moves, and those moves.
    pub fn beginning(&self, plies: usize) -> Option<(u64, Vec<String>)> {
        each_game!(&*self.line, line => {
            let (moves, mut position) = (line.moves().get(..plies)?, line.start().clone());
            moves.iter().for_each(|&mv| position.play_unchecked(mv));
            Some((Canonical::of(&position).key(), moves.iter().map(ToString::to_string).collect()))
        })
    }

    /// Each of the side's moves but passes.
    pub fn decisions(&self) -> Vec<Decision> {
        each_game!(&*self.line, line => self.decisions_in(line))
    }

    fn decisions_in<G: Encodable>(&self, whole: &Line<G>) -> Vec<Decision> {
        let (mut line, mut extractor) =
            (Line::new(whole.rule(), whole.start().clone()), G::Extractor::default());
        let mut decisions = Vec::new();
        for (ply, &mv) in whole.moves().iter().enumerate().take(MOST_PLIES) {
            if ply >= self.first_ply
                && line.position().turn() == self.side
                && let Some((input, _)) = ModelInput::of(&mut extractor, &line)
                && let Some(played) = input.find(Canonical::of(line.position()).number(mv))
            {
                decisions.push(Decision { input, played });
            }
            line.play_unchecked(mv);
        }
        decisions
    }

    /// Whether it is a game with a move of the side's, and no variation.
    pub(super) fn is_whole(&self) -> bool {
        let moves_first = each_game!(&*self.line, line => line.start().turn()) == self.side;
        self.first_ply == 0 && self.plies() > usize::from(!moves_first)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The size of the board, in a game that has several.
    pub(super) fn size(&self) -> Option<u8> {
        match self.game() {
            GameKind::Gomoku => Some(self.line.dimensions().0),
            GameKind::Xiangqi | GameKind::Othello => None,
        }
    }
}

/// The latest `most` games of the first example's kind, oldest first. Undated games count as oldest.
pub(super) fn latest(examples: &[Example], most: usize) -> Vec<&Example> {
    let game = examples.first().map(Example::game);
    let mut latest: Vec<&Example> = examples.iter().filter(|it| Some(it.game()) == game).collect();
    latest.sort_by(|a, b| a.date.cmp(&b.date));
    latest.split_off(latest.len().saturating_sub(most))
}
