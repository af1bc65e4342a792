//! A card for each table that is loaded, and the numbers of those that the hall lists.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use qishe_rules::{ByGame, GameKind};
use qishe_store::Listed;
use qishe_table::{Status, TableId, Terms, UserId};

use crate::accounts::Viewpoint;
use crate::tables::wire::{GameTally, TableCard};

/// How many of each game's numbers a page of the hall holds.
pub(crate) const TABLES_ON_A_PAGE: u32 = 48;

pub(crate) fn page_of(number: u32) -> u32 {
    (number - 1) / TABLES_ON_A_PAGE
}

/// What has become of a table's place on a page since the last round.
#[derive(Default)]
pub(crate) struct Change {
    pub(crate) is_more_than_plies: bool,
    /// The pupils of each card that it has had meanwhile, and that someone may have been sent.
    pub(crate) earlier_pupils: Vec<Vec<UserId>>,
}

/// By page. Only tables that have or had a number, so that a private table's id never leaves.
pub(crate) type Changes = HashMap<(u32, TableId), Change>;

/// One game's numbered tables.
#[derive(Default)]
struct Numbers {
    taken: BTreeMap<u32, TableId>,
    waiting: u32,
}

#[derive(Default)]
pub(crate) struct TableIndex {
    cards: HashMap<TableId, Box<(TableCard, Terms)>>,
    places: HashMap<TableId, (GameKind, u32)>,
    numbers: ByGame<Numbers>,
    games: usize,
    /// For each numbered table that has had a card, the pupils on its last.
    shown: HashMap<TableId, Vec<UserId>>,
    /// Those of them that have any.
    with_pupils: HashSet<TableId>,
    changes: Changes,
}

impl TableIndex {
    pub(crate) fn new(listed: &[Listed]) -> TableIndex {
        let mut index = TableIndex::default();
        for table in listed {
            index.take_number(table.id, table.game, table.number);
        }
        index
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = &TableCard> {
        self.cards.values().map(|it| &it.0)
    }

    pub(crate) fn card(&self, table: TableId) -> Option<&(TableCard, Terms)> {
        self.cards.get(&table).map(|entry| &**entry)
    }

    /// How many of the loaded tables are not over, private ones included.
    pub(crate) fn games(&self) -> usize {
        self.games
    }

    pub(crate) fn listed_on<'a>(&'a self, terms: &'a Terms) -> impl Iterator<Item = &'a TableCard> {
        let cards = self.cards.values().filter(move |it| it.0.number.is_some() && it.1 == *terms);
        cards.map(|it| &it.0)
    }

    pub(crate) fn page(&self, page: u32, viewpoint: &Viewpoint) -> Vec<TableCard> {
        let before = page.saturating_mul(TABLES_ON_A_PAGE);
        let numbers = before.saturating_add(1)..=before.saturating_add(TABLES_ON_A_PAGE);
        let tables = self.numbers.iter().flat_map(|(_, it)| it.taken.range(numbers.clone()));
        let cards = tables.filter_map(|(_, table)| Some(&self.cards.get(table)?.0));
        cards.filter(|card| viewpoint.shows_all(&card.pupils)).cloned().collect()
    }

    fn is_hidden(&self, table: TableId, viewpoint: &Viewpoint) -> bool {
        self.shown.get(&table).is_some_and(|pupils| !viewpoint.shows_all(pupils))
    }

    pub(crate) fn is_hidden_place(
        &self,
        game: GameKind,
        number: u32,
        viewpoint: &Viewpoint,
    ) -> bool {
        let table = self.numbers[game].taken.get(&number);
        table.is_some_and(|&table| self.is_hidden(table, viewpoint))
    }

    pub(crate) fn tallies(&self, viewpoint: &Viewpoint) -> Vec<GameTally> {
        let tally = |game| {
            let Numbers { taken, waiting } = &self.numbers[game];
            let highest = taken.iter().rfind(|&(_, &table)| !self.is_hidden(table, viewpoint));
            let highest = highest.map_or(0, |(&number, _)| number);
            GameTally { game, playing: taken.len() as u32 - waiting, waiting: *waiting, highest }
        };
        let mut tallies = ByGame::from_fn(tally);
        for table in self.with_pupils.iter().filter(|&&table| self.is_hidden(table, viewpoint)) {
            let Some(&(game, _)) = self.places.get(table) else { continue };
            match self.cards.get(table).is_some_and(|entry| is_waiting_in_hall(&entry.0)) {
                true => tallies[game].waiting -= 1,
                false => tallies[game].playing -= 1,
            }
        }
        tallies.iter().map(|(_, tally)| tally.clone()).collect()
    }

    pub(crate) fn number_of(&self, table: TableId) -> Option<u32> {
        self.places.get(&table).map(|&(_, number)| number)
    }

    /// Gives `table` this number, if it is free.
    pub(crate) fn take_number(
        &mut self,
        table: TableId,
        game: GameKind,
        number: u32,
    ) -> Option<u32> {
        let taken = &mut self.numbers[game].taken;
        (!taken.contains_key(&number)).then(|| {
            taken.insert(number, table);
            self.places.insert(table, (game, number));
            number
        })
    }

    /// Gives `table` the number that it would like, or else the lowest that is free.
    pub(crate) fn assign_number(
        &mut self,
        table: TableId,
        game: GameKind,
        liked: Option<u32>,
    ) -> Option<u32> {
        let liked = liked.and_then(|number| self.take_number(table, game, number));
        liked.or_else(|| self.assign_after(table, game, 0))
    }

    /// Gives `table` the lowest free number above `last`.
    pub(crate) fn assign_after(
        &mut self,
        table: TableId,
        game: GameKind,
        last: u32,
    ) -> Option<u32> {
        let taken = self.numbers[game].taken.range(last + 1..);
        let unbroken =
            taken.zip(last + 1..).take_while(|&((&number, _), nth)| number == nth).count();
        self.take_number(table, game, last + unbroken as u32 + 1)
    }

    /// Gives `table` the `number` that it is known to have, whichever table seemed to have that.
    pub(crate) fn impose_number(&mut self, table: TableId, game: GameKind, number: Option<u32>) {
        if self.number_of(table) == number {
            return;
        }
        self.free_number(table);
        let Some(number) = number else { return };
        if let Some(&other) = self.numbers[game].taken.get(&number) {
            self.free_number(other);
        }
        self.take_number(table, game, number);
    }

    pub(crate) fn free_number(&mut self, table: TableId) {
        if let Some((game, number)) = self.places.remove(&table) {
            let numbers = &mut self.numbers[game];
            numbers.taken.remove(&number);
            let change = self.changes.entry((page_of(number), table)).or_default();
            change.is_more_than_plies = true;
            change.earlier_pupils.extend(self.shown.remove(&table));
            self.with_pupils.remove(&table);
            if let Some(entry) = self.cards.get_mut(&table) {
                numbers.waiting -= u32::from(is_waiting_in_hall(&entry.0));
                entry.0.number = None;
            }
        }
    }

    /// Returns whether no more than its plies have changed.
    pub(crate) fn put_card(&mut self, mut card: TableCard, terms: &Terms) -> bool {
        let (table, plies) = (card.id, card.plies);
        card.number = self.number_of(table);
        let page = card.number.map(page_of);
        let known = self.cards.get_mut(&table).map(|entry| &mut entry.0);
        let is_same_card = known.is_some_and(|known| {
            known.plies = plies;
            *known == card
        });
        if let Some(page) = page {
            let change = self.changes.entry((page, table)).or_default();
            if !is_same_card {
                change.is_more_than_plies = true;
                change.earlier_pupils.extend(self.shown.insert(table, card.pupils.clone()));
                match card.pupils.is_empty() {
                    true => self.with_pupils.remove(&table),
                    false => self.with_pupils.insert(table),
                };
            }
        }
        if !is_same_card {
            self.remove_card(table);
            self.games += usize::from(card.status != Status::Over);
            self.numbers[card.game].waiting += u32::from(is_waiting_in_hall(&card));
            self.cards.insert(table, Box::new((card, terms.clone())));
        }
        is_same_card
    }

    pub(crate) fn put_plies(&mut self, plies: &[(TableId, u32)]) {
        for &(table, plies) in plies {
            let Some((card, _)) = self.cards.get_mut(&table).map(|it| &mut **it) else { continue };
            card.plies = plies;
            if let Some(number) = card.number {
                self.changes.entry((page_of(number), table)).or_default();
            }
        }
    }

    pub(crate) fn remove_card(&mut self, table: TableId) {
        if let Some((card, _)) = self.cards.remove(&table).as_deref() {
            self.games -= usize::from(card.status != Status::Over);
            self.numbers[card.game].waiting -= u32::from(is_waiting_in_hall(card));
        }
    }

    pub(crate) fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }
}

fn is_waiting_in_hall(card: &TableCard) -> bool {
    card.number.is_some() && card.status == Status::Waiting
}
