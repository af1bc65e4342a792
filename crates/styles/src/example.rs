//! One game, seen from the side whose moves are to be learned.

use std::sync::Arc;

use qishe_human::{Decision, Encodable, Evaluator, Model};
use qishe_records::{GameResult, NodeId, Record};
use qishe_rules::{AnyLine, BySide, Canonical, Game, GameKind, Line, Side, Variant, each_game};

use crate::card::label;

/// Copies of a game in different collections may be mirrored or end differently, so games that
/// reach the same position by this ply are taken for one.
const IDENTITY_PLY: usize = 40;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug)]
pub struct Example {
    pub(crate) line: Arc<AnyLine>,
    pub(crate) variant: Variant,
    pub(crate) side: Side,
    /// The moves before this ply are left out.
    pub(crate) first_ply: usize,
    pub(crate) date: Option<Arc<str>>,
    pub(crate) names: BySide<Option<Arc<str>>>,
}

/// The player's own name is no part of an example: it is held only for [`Example::opposite`].
impl PartialEq for Example {
    fn eq(&self, other: &Example) -> bool {
        (&self.line, self.side, self.first_ply) == (&other.line, other.side, other.first_ply)
            && (self.date(), self.opponent()) == (other.date(), other.opponent())
    }
}

/// `text` as one short line, unless it names nobody.
fn name(text: &str) -> Option<Arc<str>> {
    let name: String = label(text).chars().take(LONGEST_NAME).collect();
    name.contains(char::is_alphanumeric).then(|| name.into())
}

pub(crate) fn is_date(text: &str) -> bool {
    text.len() <= "YYYY-MM-DD".len() && text.bytes().all(|it| it == b'-' || it.is_ascii_digit())
}

pub(crate) fn is_name(text: &str) -> bool {
    text.chars().count() <= LONGEST_NAME && !text.contains(char::is_control)
}

impl Example {
    /// The main line of `record`.
    pub fn new(record: &Record, side: Side) -> Example {
        let line = Arc::new(record.main_line());
        let date = record.date().filter(|date| is_date(date)).map(Arc::from);
        let names = BySide(Side::ALL.map(|side| record.player(side).and_then(name)));
        Example { line, variant: record.variant(), side, first_ply: 0, date, names }
    }

    /// What a manual teaches: the winner's moves in the main line, and in each variation that ends
    /// no worse for them. `assess` says how the side to move stands at the end of a line.
    pub fn winning(record: &Record, assess: impl Fn(&AnyLine) -> i32) -> Vec<Example> {
        let lead = |line: &AnyLine, side| {
            let score = assess(line);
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

    pub fn year(&self) -> Option<u16> {
        self.date()?.get(..4)?.parse().ok()
    }

    pub fn line(&self) -> &AnyLine {
        &self.line
    }

    /// Who had the other side.
    pub fn opponent(&self) -> Option<&str> {
        self.names[!self.side].as_deref()
    }

    /// The same game between nobody in particular.
    pub fn without_names(self) -> Example {
        Example { names: BySide([None, None]), ..self }
    }

    /// Its start, its moves and the opponent's name.
    pub fn bare_record(&self) -> Option<Record> {
        let mut record = each_game!(&*self.line, line => {
            let moves = line.moves().iter().map(ToString::to_string);
            Record::new(self.variant, Some(&line.start().to_string()), moves).ok()?
        });
        if let Some(name) = self.opponent() {
            record.set_player(!self.side, name);
        }
        Some(record)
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

    /// Each of the side's moves but passes, as the model that ships sees them.
    pub fn decisions(&self) -> Vec<Decision> {
        self.decisions_by(&Model::built_in(self.game()).evaluator)
    }

    pub fn decisions_by(&self, evaluator: &Evaluator) -> Vec<Decision> {
        each_game!(&*self.line, line => Decision::all(evaluator, line, self.side, self.first_ply))
    }

    /// Whether it is a game with a move of the side's, and no variation.
    pub(crate) fn is_whole(&self) -> bool {
        let moves_first = each_game!(&*self.line, line => line.start().turn()) == self.side;
        self.first_ply == 0 && self.plies() > usize::from(!moves_first)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The size of the board, in a game that has several.
    pub(crate) fn size(&self) -> Option<u8> {
        match self.game() {
            GameKind::Gomoku => Some(self.line.dimensions().0),
            GameKind::Xiangqi | GameKind::Othello => None,
        }
    }
}

/// The latest `most` games of the first example's kind, oldest first. Undated games count as oldest.
pub(crate) fn latest(examples: &[Example], most: usize) -> Vec<&Example> {
    let game = examples.first().map(Example::game);
    let mut latest: Vec<&Example> = examples.iter().filter(|it| Some(it.game()) == game).collect();
    latest.sort_by(|a, b| a.date.cmp(&b.date));
    latest.split_off(latest.len().saturating_sub(most))
}
