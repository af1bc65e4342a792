//! Analysis and review, on games that are written out or played by the engine.

#![allow(clippy::unwrap_used)]

mod analysis;
mod endgames;
mod proofs;
#[path = "../../../rules/tests/rules/reference.rs"]
mod reference;
mod reviews;
mod tablebase;

use std::cell::Cell;
use std::sync::LazyLock;

use qishe_engine::Knowledge;
use qishe_records::Record;
use qishe_rules::{GameKind, Variant};
use qishe_study::{Analyst, MoveReview, Review, Reviewer};

static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(Knowledge::default);

/// One that is never stopped.
fn patient() -> Analyst<'static> {
    Analyst::new(&KNOWLEDGE, &|| false)
}

fn record(game: GameKind, start: Option<&str>, moves: &str) -> Record {
    Record::new(Variant::new(game, None, None).unwrap(), start, moves.split_whitespace()).unwrap()
}

/// Goes on with `review` until it has the moves from the ply `first`.
fn review_back_to(record: &Record, first: usize, review: &mut Review) {
    let (wanted, done) = (record.moves().len() - first, Cell::new(review.moves.len()));
    Reviewer::new(record).go_on(
        review,
        Analyst::new(&KNOWLEDGE, &|| done.get() >= wanted),
        &mut |it| done.set(it.moves.len()),
    );
}

fn review(record: &Record, first: usize) -> Vec<MoveReview> {
    let mut review = Review::default();
    review_back_to(record, first, &mut review);
    review.moves.into()
}
