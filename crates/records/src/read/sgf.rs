//! SGF for Gomoku and Othello. Real files name any game in `GM`, and leave out semicolons.

use qishe_rules::gomoku::{self, Goal};
use qishe_rules::{GameKind, Side, Variant, othello};

use super::draft::{Draft, Written};
use super::properties::{Token, find};
use crate::board::{Board, Move};
use crate::layout::{SGF_MARKS, SGF_TAGS};
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, GameResult, Mark, MarkShape, size};

/// The rule that a name, a Gomocup rule number or an opening rule stands for.
pub(super) fn goal_named(name: &str) -> Option<Goal> {
    let name = name.trim().to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match name.as_str() {
        "0" => Some(Goal::Freestyle),
        "1" => Some(Goal::Standard),
        "4" | "rif" => Some(Goal::Renju),
        "8" | "9" => Some(Goal::Caro),
        _ if has(&["renju", "soos", "taraguchi", "yamaguchi", "连珠", "有禁"]) => {
            Some(Goal::Renju)
        }
        _ if has(&["caro"]) => Some(Goal::Caro),
        _ if has(&["free", "无禁"]) => Some(Goal::Freestyle),
        _ if has(&["standard", "swap2"]) => Some(Goal::Standard),
        _ => None,
    }
}

/// What the moves are played on.
#[derive(Clone, Copy)]
enum Grid {
    /// Gomoku's, with so many lines each way.
    Lines(u8),
    /// Othello's.
    Squares,
}

impl Grid {
    fn of(tokens: &[Token], wanted: Option<GameKind>) -> Result<Grid, Fault> {
        let stated = find(tokens, "SZ");
        let has_squares = match find(tokens, "GM") {
            Some("2") => true,
            Some("1")
                if stated == Some("19") && find(tokens, "KM").is_some() && wanted.is_none() =>
            {
                return Err(Cause::Unsupported.about("a game of Go"));
            }
            Some("1" | "4" | "5") => false,
            Some(other) => return Err(Cause::Unsupported.about(&format!("GM[{other}]"))),
            None => match wanted {
                Some(GameKind::Othello) => true,
                Some(GameKind::Xiangqi | GameKind::Gomoku) | None => stated == Some("8"),
            },
        };
        let stated = stated.unwrap_or(if has_squares { "8" } else { "15" });
        let (width, height) = stated.split_once(':').unwrap_or((stated, stated));
        match (has_squares, width.parse().ok().filter(|_| width == height)) {
            (true, Some(8)) => Ok(Grid::Squares),
            (false, Some(size)) if gomoku::Position::SIZES.contains(&size) => Ok(Grid::Lines(size)),
            _ => Err(Cause::Unsupported.about(&format!("SZ[{stated}]"))),
        }
    }

    fn game(self) -> GameKind {
        match self {
            Grid::Lines(_) => GameKind::Gomoku,
            Grid::Squares => GameKind::Othello,
        }
    }

    /// A move as two letters from the top left, or in the game's own coordinates.
    fn written(self, text: &str) -> Written<'_> {
        match (self, text.to_ascii_lowercase().as_bytes()) {
            (_, []) | (Grid::Squares, b"pa" | b"tt") | (Grid::Lines(..20), b"tt") => {
                Written::Move(Move::Pass)
            }
            (Grid::Squares, &[x @ b'a'..=b'z', y @ b'a'..=b'z']) => {
                othello::Square::new(x - b'a', y - b'a')
                    .map_or(Written::OffBoard, |square| Written::Move(Move::Disc(square)))
            }
            (Grid::Lines(size), &[x @ b'a'..=b'z', y @ b'a'..=b'z']) => {
                Written::stone(size, x - b'a', y - b'a')
            }
            _ => Move::read(self.game(), text).map_or(Written::Text(text), Written::Move),
        }
    }

    /// The file and rank of each point in `aa` or in the rectangle `aa:cc`.
    fn points(self, text: &str) -> Result<impl Iterator<Item = (u8, u8)>, Fault> {
        let corner = |text| match self.written(text) {
            Written::Move(Move::Stone(point)) => Ok((point.file, point.rank)),
            Written::Move(Move::Disc(at)) => Ok((at.index() as u8 % 8, at.index() as u8 / 8)),
            _ => Err(Cause::Malformed.about(text)),
        };
        let (a, b) = text.split_once(':').unwrap_or((text, text));
        let (a, b) = (corner(a)?, corner(b)?);
        let ranks = a.1.min(b.1)..=a.1.max(b.1);
        Ok((a.0.min(b.0)..=a.0.max(b.0))
            .flat_map(move |file| ranks.clone().map(move |rank| (file, rank))))
    }

    /// What one value of a property for `shape` draws, unless it lies off the board.
    fn marks(self, shape: MarkShape, value: &str) -> Option<Vec<Mark>> {
        let point = |text: &str| match (self.written(text.trim()), self) {
            (Written::Move(Move::Stone(at)), Grid::Lines(size)) if at.file.max(at.rank) >= size => {
                None
            }
            (Written::Move(point), _) => Some(point).filter(|&point| point != Move::Pass),
            _ => None,
        };
        match (shape, value.split_once(':')) {
            (MarkShape::Label, parts) => Some(vec![Mark::label(point(parts?.0)?, parts?.1)]),
            (MarkShape::Arrow | MarkShape::Line, parts) => {
                let to = Some(point(parts?.1)?.to_string());
                Some(vec![Mark { to, ..Mark::new(shape, point(parts?.0)?) }])
            }
            _ => {
                let name = |(file, rank)| gomoku::Point { file, rank }.to_string();
                let mark = |at| Some(Mark::new(shape, point(&name(at))?));
                self.points(value.trim()).ok()?.map(mark).collect()
            }
        }
    }
}

pub(super) fn side_named(letter: &str) -> Option<Side> {
    match letter {
        "B" | "b" => Some(Side::First),
        "W" | "w" => Some(Side::Second),
        _ => None,
    }
}

pub(super) fn draft(tokens: &[Token], wanted: Option<GameKind>) -> Result<Draft<'_>, Fault> {
    let grid = Grid::of(tokens, wanted)?;
    let mut draft = Draft::usual(grid.game());
    draft.result_is_doubtful = true;
    let mut setup = Setup::new();
    let (mut at, mut branch_points) = (ROOT, Vec::new());
    // Comments of this node that came before its move, and its marks.
    let (mut early, mut marks) = (Vec::<&str>::new(), Vec::new());
    let (mut nodes, mut has_move, mut has_pass) = (0, false, false);
    for token in tokens.iter().chain([&Token::Close]) {
        let Token::Property(name, value) = token else {
            early.drain(..).for_each(|comment| draft.comment(at, comment));
            for (shape, value) in marks.drain(..) {
                size::check_text_bytes(draft.text_bytes)?;
                match grid.marks(shape, value) {
                    Some(marks) => marks.into_iter().for_each(|mark| draft.mark(at, mark)),
                    None => draft.warn_once(Cause::MarksDropped),
                }
            }
            has_move = false;
            match token {
                Token::Open => branch_points.push(at),
                Token::Close => at = branch_points.pop().unwrap_or(ROOT),
                _ => nodes += 1,
            }
            continue;
        };
        match (name.as_str(), side_named(name)) {
            (_, Some(side)) => {
                let written = grid.written(value.trim());
                has_pass |= matches!(written, Written::Move(Move::Pass));
                at = draft.push_by(at, written, Some(side))?;
                has_move = true;
            }
            ("C" | "N", _) if has_move || nodes == 1 => draft.comment(at, value),
            ("C" | "N", _) => early.push(value),
            ("GC", _) => draft.comment(ROOT, value),
            ("AB" | "AW" | "AE", _) if value.trim().is_empty() => {}
            ("AB" | "AW" | "AE", _) if draft.tree.len() > 1 => {
                return Err(Cause::Unsupported.about(&format!("{name}[{value}] after a move")));
            }
            ("AB" | "AW" | "AE", _) => {
                setup.extend(
                    grid.points(value.trim())?.map(|point| (point, side_named(&name[1..]))),
                );
            }
            ("TG", _) => {
                value.split_once(':').into_iter().for_each(|(tag, text)| draft.tags.add(tag, text));
                size::check_tags(draft.tags.values.len())?;
            }
            _ if value.is_empty() => {}
            (name, _) => {
                let shape = SGF_MARKS.iter().find(|(known, _)| *known == name);
                marks.extend(shape.map(|&(_, shape)| (shape, value.as_str())));
            }
        }
    }

    let first_mover = draft.tree.main_line().next().and_then(|step| step.side);
    let turn = first_mover.or_else(|| side_named(find(tokens, "PL")?)).unwrap_or(Side::First);
    let rule = find(tokens, "RU").unwrap_or_default();
    let goal = goal_named(rule).unwrap_or(if has_pass { Goal::Renju } else { Goal::Freestyle });
    draft.start = start(grid, goal, &setup, turn)?;
    if rule.len() > 1 && !rule.eq_ignore_ascii_case(draft.start.variant().rule_name()) {
        draft.tags.add("OpeningRule", rule);
    }
    for (name, tag) in SGF_TAGS {
        draft.tags.add(tag, find(tokens, name).unwrap_or_default());
    }
    let result = find(tokens, "RE").unwrap_or_default();
    let winner = side_named(result.split('+').next().unwrap_or_default()).map(GameResult::Win);
    let known = winner.or((result == "0").then_some(GameResult::Draw));
    draft.tags.add("Result", known.map_or(result, |known| known.as_str()));
    Ok(draft)
}

/// Whose stone was put on each file and rank before the first move.
type Setup = std::collections::BTreeMap<(u8, u8), Option<Side>>;

fn start(grid: Grid, goal: Goal, setup: &Setup, turn: Side) -> Result<Board, Fault> {
    let pick = |letters: [char; 2], side| letters[usize::from(side == Side::Second)];
    let Grid::Lines(size) = grid else {
        let mut squares: Vec<char> = othello::Position::default().to_string().chars().collect();
        if !setup.is_empty() {
            let holder = |at: u8| setup.get(&(at % 8, at / 8)).copied().flatten();
            squares =
                (0..65).map(|at| holder(at).map_or('-', |side| pick(['X', 'O'], side))).collect();
        }
        let text = format!("{} {}", String::from_iter(&squares[..64]), pick(['X', 'O'], turn));
        return Ok(Board::new(Variant::Othello, Some(&text))?);
    };
    let [black, white] = Side::ALL.map(|side| {
        let own = setup.iter().filter(|&(_, &holder)| holder == Some(side));
        own.map(|(&(file, rank), _)| gomoku::Point { file, rank }.to_string())
            .collect::<Vec<_>>()
            .join(",")
    });
    let text = format!("{size}:{black}:{white}:{}", pick(['b', 'w'], turn));
    Ok(Board::new(Variant::Gomoku(goal.into()), Some(&text))?)
}
