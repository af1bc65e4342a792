//! The terms that follow from a record's row: what kind it is, and whose searches find it.

use qishe_rules::Side;
use qishe_table::UserId;

use super::Need;
use crate::records::terms::{hash, user_term};
use crate::{Card, Origin, Search};

const LISTED: &str = "listed";

fn term(name: &str) -> u64 {
    hash(name) as u64
}

fn theirs(user: UserId) -> u64 {
    user_term(user) as u64
}

pub(super) fn of(card: &Card) -> impl Iterator<Item = u64> {
    let label = &card.label;
    let names = [
        Some(card.game.name()),
        Some(label.origin.name()),
        card.result.map(|result| result.as_str()),
        label.is_shared.then_some(LISTED),
    ];
    let players =
        Side::ALL.map(|side| label.person(side).filter(|_| label.origin == Origin::Played));
    let people = players.into_iter().chain([label.owner]).flatten();
    names.into_iter().flatten().map(term).chain(people.map(theirs))
}

pub(super) fn needs(search: &Search) -> [Need; 2] {
    let names = [
        search.game.map(|game| game.name()),
        search.origin.map(Origin::name),
        search.result.map(|result| result.as_str()),
    ];
    let readers = [search.viewer.map(theirs), (!search.only_theirs).then(|| term(LISTED))];
    [
        readers.into_iter().flatten().map(|reader| vec![reader]).collect(),
        vec![names.into_iter().flatten().map(term).collect()],
    ]
}
