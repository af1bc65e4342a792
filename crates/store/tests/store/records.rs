//! The library's records and its searches.

use futures_util::future::join_all;
use qishe_records::{GameResult, Record};
use qishe_rules::{GameKind, Side, Variant};
use qishe_store::{Annotations, Day, Error, Filing, Incoming, Label, Name, Origin};
use qishe_store::{ImportOutcome, Revision, Search, Store};
use qishe_table::RecordId;

use crate::databases::on_each_database;
use crate::people::{add_people, user};
use crate::ratings::won_by_seat_zero;
use crate::tables::{append, id};

pub(crate) fn label(owner: u8) -> Label {
    let id = RecordId::from_random([(); 14].map(|()| fastrand::u8(..)));
    Label::new(id, Origin::Imported, Some(user(owner)))
}

pub(crate) fn filing(label: Label, tags: &[(&str, &str)]) -> Filing {
    incoming(label, tags).filing
}

pub(crate) fn incoming(label: Label, tags: &[(&str, &str)]) -> Incoming {
    let mut record = Record::new(Variant::Othello, None, ["f5"]).unwrap();
    tags.iter().for_each(|(name, value)| record.set_tag(name, value));
    Incoming { annotations: Annotations::of(&record), filing: Filing::new(label, record).unwrap() }
}

pub(crate) fn by(viewer: u8) -> Search {
    Search { viewer: Some(user(viewer)), ..Search::default() }
}

fn player(part: &str) -> Search {
    Search { player: Some(part.to_owned()), ..by(0) }
}

/// The first player's name in each record that is found, through all the pages.
pub(crate) async fn found(store: &Store, mut search: Search) -> Vec<String> {
    let mut names = Vec::new();
    loop {
        let (cards, next) = store.find_records(&search).await.unwrap();
        names.extend(cards.iter().map(|card| card.names[Side::First].clone().unwrap()));
        if next.is_none() {
            return names;
        }
        search.after = next;
    }
}

#[tokio::test]
async fn records_are_found_by_any_spelling_and_every_criterion() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let [old, new, latin, alike] = ["上海胡榮華", "胡荣华", "HU RongHua", "湖容花"];
        for tags in [
            [("Black", old), ("Date", "1960"), ("Event", "全國個人賽"), ("Result", "1-0")],
            [("Black", new), ("Date", "1999-05-04"), ("Title", "100% Cup"), ("Result", "0-1")],
            [("Black", latin), ("Date", "1960-11"), ("Event", "1000 cups"), ("White", "柳大华")],
            [("Black", alike), ("Date", "?"), ("Event", ""), ("Result", "1/2-1/2")],
        ] {
            store.add_record(filing(label(0), &tags)).await.unwrap();
        }
        let event = |part: &str| Search { event: Some(part.to_owned()), ..by(0) };
        let days = |from, to| Search { from: Day::read(from), to: Day::read(to), ..by(0) };
        for (search, names) in [
            (player("胡榮華"), &[latin, new, old][..]),
            (player("荣华"), &[new, old]),
            (player("Hu Rong"), &[alike, latin, new, old]),
            (player("柳大華"), &[latin]),
            (player("_\0"), &[]),
            (event("个人"), &[old]),
            (event("0% c"), &[new]),
            (days("1960-12-01", "1999-05"), &[new, old]),
            (days("", "1960"), &[latin, old]),
            (Search { by_day: true, ..by(0) }, &[new, latin, old, alike]),
            (Search { result: Some(GameResult::Draw), ..by(0) }, &[alike]),
            (Search { game: Some(GameKind::Gomoku), ..by(0) }, &[]),
            (Search { origin: Some(Origin::Saved), ..by(0) }, &[]),
            (by(1), &[]),
        ] {
            assert_eq!(found(&store, search.clone()).await, names, "{search:?}");
        }
    })
    .await;
}

#[tokio::test]
async fn pages_miss_nothing_whether_a_name_is_rare_or_common() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let year = |number: usize| (1990 + number % 7).to_string();
        let mut numbers: Vec<usize> = (0..3_100).collect();
        for batch in numbers.chunks(Store::RECORDS_IN_A_BATCH) {
            let game =
                |&n: &usize| incoming(label(0), &[("Black", &format!("P{n}")), ("Date", &year(n))]);
            let games = batch.iter().map(game).collect();
            store.import_records(user(0), games, &mut { u64::MAX }).await.unwrap();
        }
        numbers.reverse();
        for by_day in [false, true] {
            numbers.sort_by_key(|&n| std::cmp::Reverse(by_day.then(|| year(n))));
            for part in ["P", "P1"] {
                let names = numbers.iter().filter(|&&n| n % 7 >= 5).map(|n| format!("P{n}"));
                let names: Vec<_> = names.filter(|name| name.contains(part)).collect();
                let from = Day::read("1995");
                let search = Search { by_day, from, only_theirs: true, ..player(part) };
                assert_eq!(found(&store, search).await, names, "{part} {by_day}");
            }
        }
    })
    .await;
}

#[tokio::test]
async fn a_played_game_is_recorded_once_without_its_players_names() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        append(&store, id(1), &won_by_seat_zero(false, true), 0).await.unwrap();
        append(&store, id(1), &won_by_seat_zero(false, true), 2).await.unwrap_err();
        let name = Name { shown: "胡榮華".into(), key: "new".into() };
        store.rename(user(0), &name, None).await.unwrap();
        assert_eq!(found(&store, player("荣华")).await, ["胡榮華"]);
        assert_eq!(found(&store, Search { only_theirs: true, ..by(1) }).await.len(), 1);
        assert!(found(&store, by(2)).await.is_empty());

        store.delete_user(user(0)).await.unwrap();
        assert!(found(&store, player("荣华")).await.is_empty());
        let record = store.record(id(1).into()).await.unwrap().unwrap().record().unwrap();
        assert_eq!(Side::ALL.map(|side| record.player(side)), [Some("Deleted"), Some("100%")]);
        assert_eq!(record.result(), Some(GameResult::Win(Side::First)));
    })
    .await;
}

#[tokio::test]
async fn a_record_of_version_one_is_stored_and_read_unchanged() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let (text, label) = (include_str!("record-v1.json").trim(), label(0));
        let filing = Filing::new(label.clone(), serde_json::from_str(text).unwrap()).unwrap();
        store.add_record(filing).await.unwrap();
        let filed = store.record(label.id).await.unwrap().unwrap();
        assert_eq!(serde_json::to_string(&filed.record().unwrap()).unwrap(), text);
        assert_eq!(filed.card.label, label);
    })
    .await;
}

#[tokio::test]
async fn of_edits_to_one_revision_exactly_one_is_kept() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let first = label(0);
        store.add_record(filing(first.clone(), &[])).await.unwrap();
        let names = ["A", "B", "C", "D"];
        let edit = |name| filing(Label { revision: 2, ..first.clone() }, &[("Black", name)]);
        let results =
            join_all(names.map(|name| store.revise_record(edit(name), Revision::Edit))).await;
        let kept = names.into_iter().zip(&results).filter(|(_, result)| result.is_ok());
        assert_eq!(found(&store, by(0)).await, kept.map(|(name, _)| name).collect::<Vec<_>>());
        assert_eq!(results.iter().filter(|it| matches!(it, Err(Error::Conflict))).count(), 3);
    })
    .await;
}

#[tokio::test]
async fn an_import_skips_duplicates_keeps_to_its_room_and_goes_with_its_owner() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let games = |names: &[&str]| -> Vec<_> {
            names.iter().map(|name| incoming(label(0), &[("Black", name)])).collect()
        };
        let whole = 2 * games(&["A"])[0].filing.bytes();
        let mut room = whole;
        let fates = store.import_records(user(0), games(&["A", "a", "B", "C"]), &mut room).await;
        let fates = fates.unwrap();
        let [ImportOutcome::Stored(first), twin, ImportOutcome::Stored(_), ImportOutcome::NoRoom] =
            fates[..]
        else {
            panic!("{fates:?}");
        };
        assert_eq!((twin, room), (ImportOutcome::Duplicate(first), 0));
        assert_eq!(store.import_records(user(0), games(&["A"]), &mut 0).await.unwrap(), [twin]);
        assert_eq!(store.bytes_owned(user(0)).await.unwrap(), whole);

        let copy = Label { copy_of: Some(first), origin: Origin::Saved, ..label(1) };
        store.add_record(filing(copy.clone(), &[])).await.unwrap();
        store.delete_user(user(0)).await.unwrap();
        store.import_records(user(0), games(&["D"]), &mut { whole }).await.unwrap_err();
        assert_eq!(store.bytes_owned(user(0)).await.unwrap(), 0);
        assert_eq!(store.copy_of(first, user(1)).await.unwrap(), Some(copy.id));
    })
    .await;
}
