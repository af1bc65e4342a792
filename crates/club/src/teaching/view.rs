//! Puts a teaching board into the words of the pages.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::successors;

use qishe_records::{NodeId, Record};
use qishe_rules::{AnyLine, Game, each_game};
use qishe_table::UserId;

use super::board::Board;
use super::stored::Page;
use super::wire::{AnswerCount, Mover, NamedMove, PageView, Question, TreeStep};
use crate::Error;

/// Each pupil's answer to the question on the board.
pub(super) type Answers = BTreeMap<UserId, String>;

/// `mv` is in coordinates, and follows `line`.
fn named(line: &AnyLine, mv: &str) -> NamedMove {
    let notation =
        each_game!(line, line => mv.parse().ok().and_then(|mv| line.position().notation(mv)));
    NamedMove { mv: mv.to_owned(), notation }
}

fn counts(line: &AnyLine, answers: &Answers) -> Vec<AnswerCount> {
    let mut pupils = BTreeMap::<&str, usize>::new();
    answers.values().for_each(|mv| *pupils.entry(mv).or_default() += 1);
    let mut counts: Vec<_> = pupils
        .into_iter()
        .map(|(mv, pupils)| AnswerCount { named: named(line, mv), pupils })
        .collect();
    counts.sort_by_key(|it| Reverse(it.pupils));
    counts
}

pub(super) fn page(
    board: &Board,
    mover: Option<Mover>,
    answers: &Answers,
) -> Result<Option<PageView>, Error> {
    let Some((page, bookmark)) = board.page.as_ref().zip(board.bookmark()) else { return Ok(None) };
    let bare = |position, marks| PageView {
        title: bookmark.title.clone(),
        game: bookmark.game,
        rule: page.variant().rule_name().to_owned(),
        flipped: bookmark.is_flipped,
        view: None,
        position,
        marks,
        comment: None,
        mover: None,
        question: None,
    };
    Ok(Some(match page {
        Page::Diagram { position, marks, .. } => bare(position.clone(), marks.clone()),
        Page::Record(record) => {
            let node = NodeId(bookmark.node);
            let line = record.line_to(node)?;
            let question = board.state.question.map(|it| Question {
                number: it.number,
                is_open: it.is_open,
                counts: if it.is_open { Vec::new() } else { counts(&line, answers) },
            });
            PageView {
                view: Some(line.open_ended_view()),
                comment: record.comment(node).map(str::to_owned),
                mover,
                question,
                ..bare(line.position(), record.marks(node).to_vec())
            }
        }
    }))
}

/// The line through `node`, from the start to its end.
pub(super) fn steps(record: &Record, node: NodeId) -> Result<Vec<TreeStep>, Error> {
    let next = |&node: &NodeId| Some(record.next_moves(node).ok()?.first()?.0);
    let end = successors(Some(node), next).last().unwrap_or(node);
    let mut nodes: Vec<_> = successors(Some(end), |&node| record.parent(node)).collect();
    nodes.pop();
    let view = record.line_to(end)?.view();
    let moves = view
        .moves
        .into_iter()
        .zip(view.plies)
        .map(|(mv, ply)| NamedMove { mv, notation: ply.notation });
    Ok(nodes
        .into_iter()
        .rev()
        .zip(moves)
        .map(|(NodeId(node), named)| TreeStep { named, node })
        .collect())
}

pub(super) fn forks(record: &Record, node: NodeId) -> Result<Vec<TreeStep>, Error> {
    let line = record.line_to(node)?;
    Ok(record
        .next_moves(node)?
        .into_iter()
        .map(|(NodeId(node), mv)| TreeStep { named: named(&line, &mv), node })
        .collect())
}
