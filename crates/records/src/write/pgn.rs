//! PGN for Xiangqi, in five notations, and for Othello.

use qishe_rules::{Game, GameKind, Side, xiangqi};

use super::{Loss, Losses};
use crate::board::{Board, Move};
use crate::layout::PGN_FILE_TAGS;
use crate::tags::player_tag;
use crate::tree::ROOT;
use crate::{Record, pgn_marks, vietnamese};

const LINE_WIDTH: usize = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Chinese,
    Wxf,
    Iccs,
    Algebraic,
    Vietnamese,
}

pub(super) fn write(record: &Record, notation: Notation, losses: &mut Losses) -> String {
    let mut page = WrappedText { text: header(record, notation, losses), column: 0 };
    page.comment(annotation(record, ROOT), losses);

    let tree = &record.tree;
    let first = usize::from(record.start.turn() == Side::Second);
    let mut tasks = Vec::from_iter(
        tree.first_child(ROOT).map(|node| Task::Move(node, record.start.clone(), first)),
    );
    let mut after_move = false;
    while let Some(task) = tasks.pop() {
        let Task::Move(node, before, ply) = task else {
            page.word(if matches!(task, Task::Open) { "(" } else { ")" });
            after_move = false;
            continue;
        };
        let Some(mv) = tree.mv(node) else { continue };
        let text = move_text(&before, mv, notation);
        page.word(&match (ply % 2, after_move) {
            (0, _) => format!("{}. {text}", ply / 2 + 1),
            (_, false) => format!("{}... {text}", ply / 2 + 1),
            (_, true) => text,
        });
        let comment = annotation(record, node);
        after_move = comment.is_none();
        page.comment(comment, losses);

        let mut after = before.clone();
        after.play(mv);
        tasks.extend(tree.first_child(node).map(|next| Task::Move(next, after, ply + 1)));
        if tree.first_child(tree.parent(node)) == Some(node) {
            let others: Vec<usize> = tree.children(tree.parent(node)).skip(1).collect();
            for &other in others.iter().rev() {
                tasks.extend([Task::Close, Task::Move(other, before.clone(), ply), Task::Open]);
            }
        }
    }
    page.word(record.result().map_or("*", |result| result.as_str()));
    page.text + "\n\n"
}

#[allow(clippy::large_enum_variant, reason = "nearly every task is a move")]
enum Task {
    /// A node, the position before its move, and the plies since move 1 began.
    Move(usize, Board, usize),
    Open,
    Close,
}

/// The comment of `node`, after its arrows and circles.
fn annotation(record: &Record, node: usize) -> Option<String> {
    let marks = pgn_marks::write(record.tree.marks(node));
    let text = format!("{marks} {}", record.tree.comment(node).unwrap_or_default());
    Some(text.trim().to_owned()).filter(|it| !it.is_empty())
}

fn header(record: &Record, notation: Notation, losses: &mut Losses) -> String {
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        text.extend(["[", name, " \"", &value, "\"]\n"]);
    };
    let game = record.game();
    let [first, second] = Side::ALL.map(|side| player_tag(game, side));
    let roster = ["Event", "Site", "Date", "Round", first, second, "Result"];
    match game {
        GameKind::Xiangqi => tag("Game", "Chinese Chess"),
        GameKind::Gomoku | GameKind::Othello => {}
    }
    for name in roster {
        match (name, record.date()) {
            ("Date", Some(date)) => tag(
                name,
                &format!("{}{}", date.replace('-', "."), &"????.??.??"[date.len().min(10)..]),
            ),
            ("Date", None) => tag(name, record.tag(name).unwrap_or("????.??.??")),
            ("Result", _) => tag(name, record.tag(name).unwrap_or("*")),
            _ => tag(name, record.tag(name).unwrap_or("?")),
        }
    }
    for (name, value) in record.tags().filter(|(name, _)| !roster.contains(name)) {
        let is_reserved = PGN_FILE_TAGS.iter().any(|reserved| reserved.eq_ignore_ascii_case(name));
        losses.add_if(is_reserved, Loss::Tags);
        if !is_reserved {
            tag(name, value);
        }
    }
    match &record.start {
        Board::Xiangqi(_, rule) => {
            tag("Format", ["Chinese", "WXF", "ICCS", "SAN", "Vietnamese"][notation as usize]);
            if *rule != xiangqi::Rule::default() {
                tag("Rule", record.variant().rule_name());
            }
        }
        Board::Othello(_) => tag("Variant", "Othello"),
        Board::Gomoku(..) => {}
    }
    if !record.start.is_usual() {
        tag("FEN", &record.start());
    }
    text + "\n"
}

/// Text that breaks its lines between words.
struct WrappedText {
    text: String,
    column: usize,
}

impl WrappedText {
    fn word(&mut self, word: &str) {
        let width = word.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
        if self.column > 0 && self.column + width >= LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
        }
        self.text.push_str(word);
        self.column += width + 1;
    }

    /// PGN has no way to escape a closing brace, and its readers split games at a line that
    /// begins with a bracket and skip one that begins with a per cent sign.
    fn comment(&mut self, comment: Option<String>, losses: &mut Losses) {
        let Some(comment) = comment else { return };
        let comment = losses.with_safe_characters(&comment, &['}']);
        let guarded = |(at, line): (usize, &str)| {
            let is_risky = at > 0 && line.trim_start_matches(' ').starts_with(['[', '%']);
            format!("{}{line}", if is_risky { " " } else { "" })
        };
        self.word(&format!(
            "{{{}}}",
            comment.split_inclusive('\n').enumerate().map(guarded).collect::<String>()
        ));
    }
}

fn move_text(board: &Board, mv: Move, notation: Notation) -> String {
    let (Board::Xiangqi(position, rule), Move::Xiangqi(own)) = (board, mv) else {
        return mv.to_string();
    };
    let text = match notation {
        Notation::Chinese => position.notation(own).map(|it| it.chinese),
        Notation::Wxf => position.notation(own).map(|it| it.wxf),
        Notation::Iccs => Some(format!("{}-{}", own.from, own.to).to_ascii_uppercase()),
        Notation::Algebraic => algebraic(position, *rule, own),
        Notation::Vietnamese => vietnamese::write(position, *rule, own),
    };
    text.unwrap_or_else(|| mv.to_string())
}

/// The piece, as much of its point as tells it from others that could go there, and the target.
fn algebraic(
    position: &xiangqi::Position,
    rule: xiangqi::Rule,
    mv: xiangqi::Move,
) -> Option<String> {
    let piece = position.piece_at(mv.from)?;
    let could_go = |from| position.check_move(rule, xiangqi::Move { from, to: mv.to }).is_ok();
    let rivals =
        position.pieces().filter(|&(at, other)| other == piece && at != mv.from && could_go(at));
    let rivals: Vec<_> = rivals.map(|(at, _)| at).collect();
    let point = mv.from.to_string();
    let place = match (rivals.iter().any(|at| at.file() == mv.from.file()), rivals.is_empty()) {
        (_, true) => "",
        (false, _) => &point[..1],
        (true, _) => &point[1..],
    };
    let letter = match piece.letter().to_ascii_uppercase() {
        'N' => 'H',
        'B' => 'E',
        other => other,
    };
    let capture = if position.piece_at(mv.to).is_some() { "x" } else { "" };
    Some(format!("{letter}{place}{capture}{}", mv.to))
}
