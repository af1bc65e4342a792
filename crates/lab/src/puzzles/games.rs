//! What mining needs to know of each game.

use qishe_boards::gomoku::board::{self, Threat};
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::xiangqi::{Board, Man, Point, worth};
use qishe_engine::gomoku::Attack;
use qishe_engine::{Engine, Knowledge, Limits, Score, Status, gomoku, xiangqi};
use qishe_puzzles::Goal;
use qishe_rules::xiangqi::Rule;
use qishe_rules::{AnyLine, Game, Line};
use qishe_themes::Themed;

use super::scan::{DECIDED, LEAD};

type Xiangqi = qishe_rules::xiangqi::Position;
type Gomoku = qishe_rules::gomoku::Position;
type Othello = qishe_rules::othello::Position;

/// For a mate by checks, or a win by fours.
const SHORT_WIN_NODES: u64 = 600;

pub(super) trait Mined: Engine + Themed {
    /// Before this nothing is decided.
    const FIRST_PLY: usize;
    /// For the first look at each position.
    const GLANCE_NODES: u64;
    /// With such a lead, nearly any move wins.
    const LOPSIDED: Score = Score::MAX;
    /// So many moves may be as good as the best.
    const KEYS: usize = 1;
    /// How many moves are tried in each position besides the game's.
    const SLIPS: usize = 1;

    fn any(line: Line<Self>) -> AnyLine;

    /// Whether the side to move has one move that anybody would make.
    fn is_forced(_line: &Line<Self>) -> bool {
        false
    }

    /// Of a position whose one good move has this score, if that tells.
    fn likely_goal(_score: Score) -> Option<Goal> {
        None
    }

    /// A win by forcing moves alone.
    fn short_win(_line: &Line<Self>, _knowledge: &Knowledge) -> Option<(Goal, Vec<Self::Move>)> {
        None
    }

    /// Positions like the end of `line` in which `win` is likely to be the only one, the most alike first.
    fn sharpened(line: &Line<Self>, _win: &[Self::Move], _knowledge: &Knowledge) -> Vec<Self> {
        vec![line.position().clone()]
    }
}

impl Mined for Xiangqi {
    const FIRST_PLY: usize = 16;
    const GLANCE_NODES: u64 = 700;
    const LOPSIDED: Score = 700;
    const SLIPS: usize = 5;

    fn any(line: Line<Xiangqi>) -> AnyLine {
        AnyLine::Xiangqi(line)
    }

    fn likely_goal(score: Score) -> Option<Goal> {
        Some(match score {
            DECIDED.. => Goal::Mate,
            LEAD.. => Goal::Gain,
            _ => Goal::Defend,
        })
    }

    fn short_win(line: &Line<Xiangqi>, knowledge: &Knowledge) -> Option<(Goal, Vec<Self::Move>)> {
        let found = xiangqi::solve_within(knowledge, line, SHORT_WIN_NODES, &|| false);
        (found.status == Status::Proved).then_some((Goal::Mate, found.line))
    }

    /// Takes the attacker's idle officers off, the cheapest first, until it is behind.
    fn sharpened(line: &Line<Xiangqi>, win: &[Self::Move], knowledge: &Knowledge) -> Vec<Xiangqi> {
        let Some(mut board) = Board::of(line.position()) else { return Vec::new() };
        let side = board.turn();
        let is_officer = |board: &Board, point: Point| board.officers() & point.bit() != 0;
        let lead = |board: &Board| -> i32 {
            let signed = |man: Man| if man.side() == side { worth(man) } else { -worth(man) };
            board.men().filter(|it| is_officer(board, it.1)).map(|it| signed(it.0)).sum()
        };
        let position = |board: &Board| Xiangqi::read(&board.to_string(), Rule::Wxf).ok();
        let still_mates = |board: &Board| {
            let found = position(board)
                .and_then(|it| Xiangqi::short_win(&Line::new(Rule::Wxf, it), knowledge));
            found.is_some_and(|(_, moves)| moves == win)
        };
        let mut officers: Vec<_> =
            board.men().filter(|it| it.0.side() == side && is_officer(&board, it.1)).collect();
        officers.sort_by_key(|it| worth(it.0));
        let mut found = Vec::from_iter((lead(&board) <= 0).then(|| board.clone()));
        for (_, idle) in officers {
            let without = Board::of_men(board.men().filter(|it| it.1 != idle), side);
            if let Some(without) = without.filter(|it| found.len() < 2 && still_mates(it)) {
                board = without;
                found.extend((lead(&board) <= 0).then(|| board.clone()));
            }
        }
        found.iter().filter_map(position).collect()
    }
}

impl Mined for Gomoku {
    const FIRST_PLY: usize = 10;
    const GLANCE_NODES: u64 = 700;
    const KEYS: usize = 3;

    fn any(line: Line<Gomoku>) -> AnyLine {
        AnyLine::Gomoku(line)
    }

    fn is_forced(line: &Line<Gomoku>) -> bool {
        let board = board::Board::new(line.position(), Lanes::new(line.rule().goal));
        board.has(!board.turn(), Threat::Five) && !board.has(board.turn(), Threat::Five)
    }

    fn short_win(line: &Line<Gomoku>, knowledge: &Knowledge) -> Option<(Goal, Vec<Self::Move>)> {
        let limits = Limits::nodes(SHORT_WIN_NODES);
        let found = gomoku::solve_within(knowledge, line, Attack::Fours, None, limits);
        (found.status == Status::Proved).then_some((Goal::Fours, found.line))
    }
}

impl Mined for Othello {
    const FIRST_PLY: usize = 24;
    const GLANCE_NODES: u64 = 8_000;

    fn any(line: Line<Othello>) -> AnyLine {
        AnyLine::Othello(line)
    }
}
