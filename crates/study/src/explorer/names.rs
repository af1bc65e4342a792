//! The names of openings. A name belongs to a position, however it was reached or turned.
//!
//! Each line of a list in `data/` is a Chinese name, an English one, and then one or more ways to
//! play the opening, all separated by `|`.

use std::collections::HashMap;
use std::sync::LazyLock;

use qishe_rules::{AnyLine, Canonical, Game, GameKind, Line, each_game, gomoku, othello, xiangqi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName {
    pub chinese: &'static str,
    pub english: &'static str,
}

/// By canonical key: the name, and the position the way round that the list has it.
pub(super) struct Names<G>(HashMap<u64, (OpeningName, G)>);

/// Each name in `list` with each of its lines of moves.
fn entries(list: &'static str) -> impl Iterator<Item = (OpeningName, &'static str)> {
    let named = list.lines().filter_map(|row| {
        let mut fields = row.split('|').map(str::trim);
        let name = OpeningName { chinese: fields.next()?, english: fields.next()? };
        Some(fields.map(move |moves| (name, moves)))
    });
    named.flatten()
}

fn line_of<G: Game>(moves: &str) -> Option<Line<G>> {
    let mut line = Line::<G>::default();
    moves.split(' ').try_for_each(|text| line.try_play_text(text).map(drop)).ok()?;
    Some(line)
}

fn position_after<G: Game>(moves: &str) -> Option<G> {
    line_of::<G>(moves).map(|line| line.position().clone())
}

impl<G: Game> Names<G> {
    fn read(list: &'static str) -> Names<G> {
        let named = entries(list).filter_map(|(name, moves)| Some((name, position_after(moves)?)));
        Names(named.map(|named| (Canonical::of(&named.1).key(), named)).collect())
    }

    pub(super) fn of(&self, position: &G) -> Option<OpeningName> {
        self.0.get(&Canonical::of(position).key()).map(|&(name, _)| name)
    }

    pub(super) fn is_as_written(&self, position: &G) -> bool {
        self.0.get(&Canonical::of(position).key()).is_some_and(|(_, written)| written == position)
    }
}

/// A game whose openings have names.
pub(super) trait Named: Game + 'static {
    const LIST: &str;

    fn names() -> &'static Names<Self>;
}

macro_rules! named {
    ($game:ident, $list:literal) => {
        impl Named for $game::Position {
            const LIST: &str = include_str!($list);

            fn names() -> &'static Names<Self> {
                static NAMES: LazyLock<Names<$game::Position>> =
                    LazyLock::new(|| Names::read($game::Position::LIST));
                &NAMES
            }
        }
    };
}

named!(xiangqi, "../../data/xiangqi-openings.txt");
named!(gomoku, "../../data/gomoku-openings.txt");
named!(othello, "../../data/othello-openings.txt");

/// The name of the last position in `line` that has one.
pub fn opening(line: &AnyLine) -> Option<OpeningName> {
    fn of<G: Named>(line: &Line<G>) -> Option<OpeningName> {
        let positions = line.history().map(|(position, _)| position);
        positions.chain([line.position().clone()]).filter_map(|it| G::names().of(&it)).last()
    }
    each_game!(line, line => of(line))
}

/// One way to play an opening.
#[derive(Clone, Debug)]
pub struct ListedOpening {
    pub name: OpeningName,
    /// In coordinates.
    pub moves: Vec<String>,
    /// The canonical key of the position that they reach.
    pub key: u64,
}

pub fn listed_openings(game: GameKind) -> Vec<ListedOpening> {
    fn of<G: Named>() -> Vec<ListedOpening> {
        let listed = |(name, moves)| {
            let line = line_of::<G>(moves)?;
            let moves = line.moves().iter().map(ToString::to_string).collect();
            Some(ListedOpening { name, moves, key: Canonical::of(line.position()).key() })
        };
        entries(G::LIST).filter_map(listed).collect()
    }
    match game {
        GameKind::Xiangqi => of::<xiangqi::Position>(),
        GameKind::Gomoku => of::<gomoku::Position>(),
        GameKind::Othello => of::<othello::Position>(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Named, entries, gomoku, othello, position_after, xiangqi};

    #[test]
    fn every_listed_line_is_legal_and_reaches_a_position_of_its_own() {
        fn check<G: Named>() {
            for (name, moves) in entries(G::LIST) {
                let named = position_after(moves).and_then(|it| G::names().of(&it));
                assert_eq!(named, Some(name), "{moves}");
            }
            assert_eq!(entries(G::LIST).count(), G::names().0.len());
        }
        check::<xiangqi::Position>();
        check::<gomoku::Position>();
        check::<othello::Position>();
    }
}
