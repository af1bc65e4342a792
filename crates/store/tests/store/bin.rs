//! What is kept so that a deletion or an edit can be undone, and for how long.

use qishe_store::{Label, Listing, Revision, Search, Selection, Stack, Store, now_ms};

use crate::databases::on_each_database;
use crate::people::{add_people, user};
use crate::records::{by, filing, found, incoming, label};

#[tokio::test]
async fn a_collection_is_binned_paged_and_found_by_name_again_once_it_is_back() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        for number in 0..70 {
            store.add_record(filing(label(0), &[("Black", &format!("P{number}"))])).await.unwrap();
        }
        let search = || Search { player: Some("p".to_owned()), ..by(0) };
        let (before, bytes) = (found(&store, search()).await, store.bytes_owned(user(0)).await);
        store.bin_records(user(0), Selection::Imported, Listing::Kept).await.unwrap();
        assert_eq!(found(&store, by(0)).await, [""; 0]);
        assert_eq!(store.bytes_owned(user(0)).await.unwrap(), bytes.unwrap());

        let (mut count, mut last) = (0, None);
        while let page @ [.., end] = &store.binned(user(0), last).await.unwrap()[..] {
            (count, last) = (count + page.len(), Some(end.deleted));
        }
        assert_eq!(count, 70);

        store.delete_unused_terms().await.unwrap();
        store.restore_records(user(0), Selection::All, Listing::Kept).await.unwrap();
        assert_eq!(found(&store, search()).await, before);
        let again = incoming(Label { is_shared: true, ..label(0) }, &[("Black", "P7")]);
        store.import_records(user(0), vec![again], &mut 0).await.unwrap();
        assert_eq!(found(&store, by(1)).await, ["P7"]);
    })
    .await;
}

#[tokio::test]
async fn deletions_and_edits_can_be_undone_for_thirty_days() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let (deleted, edited) = (label(0), label(0));
        for label in [&deleted, &edited] {
            store.add_record(filing(label.clone(), &[])).await.unwrap();
        }
        store.bin_records(user(0), Selection::One(deleted.id), Listing::Kept).await.unwrap();
        let edit = filing(Label { revision: 2, ..edited.clone() }, &[("Black", "A")]);
        store.revise_record(edit, Revision::Edit).await.unwrap();
        for (margin_ms, left) in [(-3_600_000, 1), (1_000, 0)] {
            store.purge_expired(now_ms() + Store::UNDO_MS + margin_ms).await.unwrap();
            assert_eq!(store.binned(user(0), None).await.unwrap().len(), left);
            assert_eq!(store.stacks_of(edited.id).await.unwrap().len(), left);
        }
    })
    .await;
}

#[tokio::test]
async fn a_person_keeps_their_latest_two_hundred_versions() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let mut label = label(0);
        store.add_record(filing(label.clone(), &[])).await.unwrap();
        for round in 1..=205 {
            label.revision += 1;
            let edit = filing(label.clone(), &[("Round", &round.to_string())]);
            store.revise_record(edit, Revision::Edit).await.unwrap();
        }
        let mut rounds = Vec::new();
        while let Some(version) = store.version(label.id, Stack::Undo).await.unwrap() {
            let round = version.record().unwrap().tag("Round").unwrap().to_owned();
            label.revision += 1;
            let undone = filing(label.clone(), &[("Round", &round)]);
            store.revise_record(undone, Revision::Popped(Stack::Undo)).await.unwrap();
            rounds.push(round.parse::<u32>().unwrap());
        }
        assert_eq!(rounds, (5..205).rev().collect::<Vec<_>>());
    })
    .await;
}
