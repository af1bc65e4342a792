//! The explorer's counts, held to what a search of the library finds.

use std::collections::BTreeMap;

use fastrand::Rng;
use futures_util::future::join;
use qishe_records::{GameResult, Record};
use qishe_rules::{AnyLine, Canonical, GameKind, Side, Variant};
use qishe_store::{Annotations, Incoming, Listing, Revision, Selection};
use qishe_store::{Error, Filing, Label, MoveCount, Origin, PlayerGames, Search, Store};
use qishe_table::{RecordId, UserId};

use crate::backups::{GOLDEN, backup_of};
use crate::databases::{empty_databases, on_each_database};
use crate::people::{add_people, user};

/// Games by position, move and result.
type Counts = BTreeMap<(u64, u16, Option<&'static str>), u32>;

pub(crate) fn steps(record: &Record) -> Vec<(u64, u16)> {
    let AnyLine::Othello(line) = record.main_line() else { return Vec::new() };
    let canonical = line.history().map(|(position, mv)| (Canonical::of(&position), mv));
    canonical.map(|(position, mv)| (position.key(), position.number(mv))).collect()
}

/// A short game between two of `players` people.
pub(crate) fn game(random: &mut Rng, players: u32) -> Record {
    let mut line = AnyLine::new(Variant::Othello, None).unwrap();
    let mut next = |_| line.try_play(&random.choice(line.legal_moves()).unwrap()).unwrap();
    let mut record = Record::new(Variant::Othello, None, [(); 4].map(&mut next)).unwrap();
    record.set_tag("Result", random.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap());
    for side in Side::ALL {
        record.set_player(side, &format!("P{}", random.u32(..players)));
    }
    record
}

pub(crate) fn label(random: &mut Rng, owner: u8) -> Label {
    let id = RecordId::from_random([(); 14].map(|()| random.u8(..)));
    Label { is_shared: random.bool(), ..Label::new(id, Origin::Imported, Some(user(owner))) }
}

async fn catch_up(store: &Store) {
    while matches!(store.count_some(steps).await, Ok(true) | Err(Error::Conflict)) {}
    assert!(!store.count_some(steps).await.unwrap() && !store.has_uncounted().await.unwrap());
}

fn add(counts: &mut Counts, position: u64, MoveCount { number, result, games }: MoveCount) {
    *counts.entry((position, number, result.map(GameResult::as_str))).or_default() += games;
}

fn by_hand<'a>(records: impl Iterator<Item = &'a Record>) -> Counts {
    let mut counts = Counts::new();
    for record in records {
        for (position, number) in steps(record) {
            add(&mut counts, position, MoveCount { number, result: record.result(), games: 1 });
        }
    }
    counts
}

async fn found_by(store: &Store, viewer: Option<UserId>) -> Vec<RecordId> {
    let (mut search, mut ids) = (Search { viewer, ..Search::default() }, Vec::new());
    loop {
        let (cards, next) = store.find_records(&search).await.unwrap();
        ids.extend(cards.iter().map(|card| card.label.id));
        let Some(next) = next else { return ids };
        search.after = Some(next);
    }
}

/// `records` has the latest text of every record that there has been.
async fn check(store: &Store, records: &[(Label, Record)]) {
    let mut positions: Vec<_> =
        by_hand(records.iter().map(|it| &it.1)).into_keys().map(|it| it.0).collect();
    positions.dedup();
    for viewer in [None, Some(user(0)), Some(user(1))] {
        let ids = found_by(store, viewer).await;
        // Of the records of one game, a listed one counts, or else the oldest.
        let mut games: Vec<_> = records.iter().filter(|it| ids.contains(&it.0.id)).collect();
        games.sort_by_cached_key(|it| (it.1.fingerprint(), !it.0.is_shared, it.0.added));
        games.dedup_by_key(|it| it.1.fingerprint());
        let found = || games.iter().map(|it| &it.1);
        let name = Some("p 1".to_owned());
        let player = PlayerGames { viewer, game: GameKind::Othello, name, side: Side::Second };
        let (mut all, mut theirs) = (Counts::new(), Counts::new());
        for &position in &positions {
            for count in store.move_counts(position, viewer).await.unwrap() {
                add(&mut all, position, count);
            }
            for count in store.player_counts(position, &player).await.unwrap().counts {
                add(&mut theirs, position, count);
            }
        }
        assert_eq!(all, by_hand(found()));
        assert_eq!(theirs, by_hand(found().filter(|it| it.player(Side::Second) == Some("P1"))));
        assert!(!theirs.is_empty());

        let games_of =
            |name: &str| found().filter(|it| it.player(Side::Second) == Some(name)).count();
        let like = store.players_like(&player).await.unwrap();
        let mut most: Vec<_> = (10..20).chain([1]).map(|n| games_of(&format!("P{n}"))).collect();
        most.sort_by(|a, b| b.cmp(a));
        assert_eq!(like.iter().map(|name| games_of(name)).collect::<Vec<_>>(), most[..8]);
    }
}

#[tokio::test]
async fn the_counts_follow_every_change_while_two_nodes_count_at_once() {
    on_each_database(async |store, database| {
        add_people(&store).await;
        let (random, mut records) = (&mut Rng::with_seed(1), Vec::new());
        let filing = |(label, record): &(Label, Record)| Filing::new(label.clone(), record.clone());
        // More than a volume holds.
        for batch in 0..50 {
            let (owner, first) = (batch % 3, records.len());
            records.extend((0..50).map(|_| (label(random, owner), game(random, 100))));
            let incoming = |it: &(Label, Record)| Incoming {
                filing: filing(it).unwrap(),
                annotations: Annotations::of(&it.1),
            };
            let games = records[first..].iter().map(incoming).collect();
            store.import_records(user(owner), games, &mut { u64::MAX }).await.unwrap();
        }
        let other = Store::open(database).await.unwrap();
        join(catch_up(&store), catch_up(&other)).await;
        check(&store, &records).await;

        let changes = async {
            for turn in 0..60 {
                // A few records change again and again, in both volumes.
                let entry = &mut records[random.usize(..25) * 100];
                (entry.0.revision, entry.0.is_shared) = (entry.0.revision + 1, random.bool());
                entry.1 = game(random, 2);
                match store.revise_record(filing(entry).unwrap(), Revision::Edit).await {
                    Ok(()) if turn % 6 == 0 => {
                        let (owner, one) = (entry.0.owner.unwrap(), Selection::One(entry.0.id));
                        store.bin_records(owner, one, Listing::Kept).await.unwrap();
                    }
                    result => assert!(matches!(result, Ok(()) | Err(Error::Conflict))),
                }
            }
        };
        let counting = async {
            for _ in 0..30 {
                other.count_some(steps).await.unwrap();
            }
        };
        join(changes, counting).await;
        store.delete_user(user(2)).await.unwrap();
        store.count_some(steps).await.unwrap();

        // A backup is taken with the counts behind.
        let (_folder, copies) = empty_databases().await;
        let copy = copies.last().unwrap();
        copy.restore(&*backup_of(database).await).await.unwrap();
        let copy = Store::open(copy).await.unwrap();
        assert!(copy.has_uncounted().await.unwrap());
        catch_up(&copy).await;
        check(&copy, &records).await;
    })
    .await;
}

#[tokio::test]
async fn records_from_before_there_were_counts_are_counted() {
    let (_folder, databases) = empty_databases().await;
    for database in databases {
        database.restore(GOLDEN).await.unwrap();
        let store = Store::open(&database).await.unwrap();
        while store.count_some(|_| vec![(7, 1)]).await.unwrap() {}
        let viewer = Some(store.user_named("小明").await.unwrap().unwrap().id);
        let games: u32 =
            store.move_counts(7, viewer).await.unwrap().iter().map(|it| it.games).sum();
        assert!(games > 0 && games as usize == found_by(&store, viewer).await.len(), "{games}");
    }
}
