//! The search index, held to what a plain search of the library finds.

use fastrand::Rng;
use futures_util::future::join;
use qishe_records::Record;
use qishe_store::{Annotations, Card, Day, Description, Incoming, Listing, Revision, Selection};
use qishe_store::{Error, Filing, Label, Need, Search, Store};
use qishe_table::RecordId;

use crate::backups::GOLDEN;
use crate::counts::{game, label, steps};
use crate::databases::{empty_databases, on_each_database};
use crate::people::{add_people, user};

fn description(record: &Record) -> Description {
    let terms: Vec<_> = steps(record).into_iter().map(|step| step.0).collect();
    Description { merit: terms.last().map_or(0, |it| it % 3) as u8, terms, has_engine: false }
}

fn describe(record: &Record, _: &Card) -> Description {
    description(record)
}

fn dated_game(random: &mut Rng) -> Record {
    let mut record = game(random, 20);
    record.set_tag("Date", &format!("199{}", random.u8(..10)));
    record
}

async fn catch_up(store: &Store) {
    while store.index_some(i64::MAX, describe).await.unwrap() {}
}

/// What it gives, asked again from each batch's bookmark, and whether the index was used.
async fn scanned(store: &Store, mut search: Search, needs: &[Need]) -> (Vec<RecordId>, bool) {
    let mut ids = Vec::new();
    for is_first in [true, false] {
        let mut scan = store.scan(search.clone(), needs.to_vec(), describe).await.unwrap();
        while !scan.is_over() && (!is_first || ids.is_empty()) {
            for (bookmark, filed) in store.scan_on(&mut scan).await.unwrap() {
                search.after = Some(bookmark);
                ids.push(filed.card.label.id);
            }
        }
        if scan.is_over() {
            return (ids, scan.indexed.is_none());
        }
    }
    unreachable!("the second scan runs to its end")
}

/// `records` has the latest text of every record that there has been.
async fn check(store: &Store, records: &[(Label, Record)]) {
    let terms = |it: usize| description(&records[it].1).terms;
    let need: Need = vec![vec![terms(0)[2], terms(0)[3]], vec![terms(100)[3]]];
    let viewer = Some(user(0));
    let notable = Search { viewer, by_day: true, notable_first: true, ..Search::default() };
    for search in [
        Search::default(),
        Search { viewer, only_theirs: true, from: Day::read("1995"), ..Search::default() },
        Search { viewer, player: Some("p1".to_owned()), by_day: true, ..Search::default() },
        notable,
    ] {
        let (mut plain, mut wanted) = (search.clone(), Vec::new());
        loop {
            let (cards, next) = store.find_records(&plain).await.unwrap();
            for card in cards {
                let its =
                    description(&records.iter().find(|it| it.0.id == card.label.id).unwrap().1);
                if need.iter().any(|all| all.iter().all(|term| its.terms.contains(term))) {
                    wanted.push((its.merit, card.label.id));
                }
            }
            plain.after = next;
            if next.is_none() {
                break;
            }
        }
        if search.notable_first {
            wanted.sort_by_key(|it| std::cmp::Reverse(it.0));
        }
        assert!(wanted.len() > 3);
        let found = scanned(store, search, std::slice::from_ref(&need)).await;
        assert_eq!(found, (wanted.into_iter().map(|it| it.1).collect(), true));
    }
}

#[tokio::test]
async fn the_index_follows_every_change_while_builders_race_and_are_killed() {
    on_each_database(async |store, database| {
        add_people(&store).await;
        let (random, mut records) = (&mut Rng::with_seed(1), Vec::new());
        let filing = |(label, record): &(Label, Record)| Filing::new(label.clone(), record.clone());
        // More than a volume holds.
        for batch in 0..44 {
            let (owner, first) = (batch % 2, records.len());
            records.extend((0..50).map(|_| (label(random, owner), dated_game(random))));
            let incoming = |it: &(Label, Record)| Incoming {
                filing: filing(it).unwrap(),
                annotations: Annotations::of(&it.1),
            };
            let games = records[first..].iter().map(incoming).collect();
            store.import_records(user(owner), games, &mut { u64::MAX }).await.unwrap();
        }
        let (walked, is_indexed) = scanned(&store, Search::default(), &[]).await;
        assert!(walked.len() > 1_000 && !is_indexed);

        // The first volume is filled while these are away, and has no room when they come back.
        for (label, _) in &records[1..10] {
            store
                .bin_records(label.owner.unwrap(), Selection::One(label.id), Listing::Kept)
                .await
                .unwrap();
        }
        let other = Store::open(database).await.unwrap();
        let (one, another) =
            join(store.index_some(i64::MAX, describe), other.index_some(i64::MAX, describe)).await;
        assert!([one, another].iter().all(|it| matches!(it, Ok(true) | Err(Error::Conflict))));
        catch_up(&store).await;
        store.restore_records(user(0), Selection::All, Listing::Kept).await.unwrap();
        for _ in 0..30 {
            let entry = &mut records[101 + random.usize(..2_099)];
            (entry.0.revision, entry.0.is_shared) = (entry.0.revision + 1, random.bool());
            entry.1 = dated_game(random);
            let revised = store.revise_record(filing(entry).unwrap(), Revision::Edit).await;
            assert!(matches!(revised, Ok(()) | Err(Error::Conflict)));
        }
        check(&store, &records).await;

        for polls in [8, 32, 64] {
            let mut building = Box::pin(other.index_some(i64::MAX, describe));
            let mut left = polls;
            let cut_short = std::future::poll_fn(|context| {
                left -= 1;
                let poll = building.as_mut().poll(context).map(drop);
                if left == 0 { std::task::Poll::Ready(()) } else { poll }
            });
            cut_short.await;
        }
        catch_up(&store).await;
        check(&other, &records).await;
        let all = scanned(&store, Search::default(), &[]).await.0.len();
        assert_eq!(all, store.count_records(&Search::default(), 10_000).await.unwrap());
    })
    .await;
}

#[tokio::test]
async fn records_from_before_there_was_an_index_are_indexed() {
    let (_folder, databases) = empty_databases().await;
    for database in databases {
        database.restore(GOLDEN).await.unwrap();
        let store = Store::open(&database).await.unwrap();
        assert!(store.index_some(i64::MAX, describe).await.unwrap());
        catch_up(&store).await;
        let listed = store.find_records(&Search::default()).await.unwrap().0;
        let ids: Vec<_> = listed.iter().map(|card| card.label.id).collect();
        assert!(!ids.is_empty());
        assert_eq!(scanned(&store, Search::default(), &[]).await, (ids, true));
    }
}
