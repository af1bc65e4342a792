//! Whether the side to move has anything left to play for.

use qishe_engine::othello::{DISC, is_proved};
use qishe_engine::{Engine, Score, is_decisive};
use qishe_rules::gomoku::{self, Point};
use qishe_rules::xiangqi::{self, Role};
use qishe_rules::{AnyLine, Line, Side, each_game};
use serde::{Deserialize, Serialize};

use crate::means::Means;
use crate::opponent::Opponent;

/// A first look, which spares most moves of a game the cost of a real judgement.
const GLANCE_NODES: u64 = 500;

/// More than a chariot.
const HOPELESS_XIANGQI: Score = -900;
const HOPELESS_OTHELLO: Score = -24 * DISC;
/// Neither side has more than this in a dead position.
const LEVEL: Score = 60;

/// With no more than so many attackers a side, a game is dead after so many plies without a capture.
const DEAD_XIANGQI: [(usize, u32); 2] = [(1, 6), (3, 40)];
/// A Gomoku board is dead when neither side has room for more fives than this.
const DEAD_GOMOKU_FIVES: usize = 3;

/// How the game stands for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    #[default]
    Open,
    /// Level, and with too little left for either side to win.
    Dead,
    /// So far behind that a club player would resign.
    Hopeless,
    /// The search has seen the loss to its end.
    Lost,
}

impl Outlook {
    pub(crate) fn of(line: &AnyLine, means: Means<'_>) -> Outlook {
        let glance = each_game!(line, line => glance(line, means));
        if Outlook::with_score(line, glance) == Outlook::Open {
            return Outlook::Open;
        }
        let score = each_game!(line, line => Opponent::new(line, 0, means).assess());
        // A search that was cut short says nothing.
        if (means.must_stop)() { Outlook::Open } else { Outlook::with_score(line, score) }
    }

    fn with_score(line: &AnyLine, score: Score) -> Outlook {
        let is_level = score.abs() <= LEVEL;
        match line {
            // The last moves are played out, since the discs are counted.
            AnyLine::Othello(_) if score <= HOPELESS_OTHELLO && !is_proved(score) => {
                Outlook::Hopeless
            }
            AnyLine::Othello(_) => Outlook::Open,
            _ if score < 0 && is_decisive(score) => Outlook::Lost,
            AnyLine::Xiangqi(_) if score <= HOPELESS_XIANGQI => Outlook::Hopeless,
            AnyLine::Xiangqi(line) if is_level && is_worn_down(line.position()) => Outlook::Dead,
            AnyLine::Gomoku(line) if is_level && is_blocked(line.position()) => Outlook::Dead,
            AnyLine::Xiangqi(_) | AnyLine::Gomoku(_) => Outlook::Open,
        }
    }
}

fn glance<G: Engine>(line: &Line<G>, means: Means<'_>) -> Score {
    means
        .search(line, &line.legal_moves(), means.limits(GLANCE_NODES))
        .first()
        .map_or(0, |best| best.score)
}

fn is_worn_down(position: &xiangqi::Position) -> bool {
    let attackers = |side| {
        let own = position.pieces().filter(|(_, piece)| piece.side == side);
        own.filter(|(_, it)| !matches!(it.role, Role::General | Role::Advisor | Role::Elephant))
            .count()
    };
    let most = attackers(Side::First).max(attackers(Side::Second));
    DEAD_XIANGQI.iter().any(|&(few, plies)| most <= few && position.quiet_plies() >= plies)
}

fn is_blocked(position: &gomoku::Position) -> bool {
    let is_free = |side: Side, from: Point, (files, ranks): (i8, i8)| {
        (0..5).all(|step| {
            let file = from.file.wrapping_add_signed(files * step);
            let rank = from.rank.wrapping_add_signed(ranks * step);
            file.max(rank) < position.size()
                && position.stone_at(Point { file, rank }) != Some(!side)
        })
    };
    let room = |side| {
        let rows = position
            .points()
            .flat_map(|from| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|direction| (from, direction)));
        rows.filter(|&(from, direction)| is_free(side, from, direction)).count()
    };
    Side::ALL.into_iter().all(|side| room(side) <= DEAD_GOMOKU_FIVES)
}
