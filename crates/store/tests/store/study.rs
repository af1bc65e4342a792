//! Stored reviews and mistakes.

use qishe_records::Record;
use qishe_rules::Variant;
use qishe_store::{Filing, Label, MistakeState, Origin, Store};
use qishe_table::RecordId;

use crate::databases::on_each_database;
use crate::people::{add_people, user};

fn numbered(ids: impl IntoIterator<Item = u32>) -> Vec<(String, String)> {
    ids.into_iter().map(|id| (id.to_string(), "{}".to_owned())).collect()
}

async fn open_ids(store: &Store, before: i64) -> Vec<String> {
    let page = store.mistakes(user(0), MistakeState::Open, before, 3).await.unwrap();
    page.into_iter().map(|mistake| mistake.id).collect()
}

#[tokio::test]
async fn a_review_answers_only_for_its_version_and_goes_with_its_owners_account() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let id = RecordId::from_random([7; 14]);
        let record = Record::new(Variant::Othello, None, ["f5"]).unwrap();
        let filing = Filing::new(Label::new(id, Origin::Saved, Some(user(0))), record).unwrap();
        store.add_record(filing).await.unwrap();
        store.set_review(id, 1, "old").await.unwrap();
        store.set_review(id, 2, "new").await.unwrap();
        assert_eq!(store.review(id, 1).await.unwrap(), None);
        assert_eq!(store.review(id, 2).await.unwrap().as_deref(), Some("new"));
        store.add_mistakes(user(0), 1, &numbered([1])).await.unwrap();

        store.delete_user(user(0)).await.unwrap();
        store.set_review(id, 2, "late").await.unwrap();
        store.add_mistakes(user(0), 1, &numbered([2])).await.unwrap();
        assert_eq!(store.review(id, 2).await.unwrap(), None);
        assert_eq!(store.count_mistakes(user(0), MistakeState::Open).await.unwrap(), 0);
    })
    .await;
}

#[tokio::test]
async fn a_list_keeps_each_mistake_once_and_only_the_newest_thousand() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        store.add_mistakes(user(0), 1, &numbered(1..=4)).await.unwrap();
        store.set_mistake_state(user(0), "2", MistakeState::Removed).await.unwrap();
        store.add_mistakes(user(0), 1, &numbered([2, 5, 1])).await.unwrap();
        assert_eq!(open_ids(&store, i64::MAX).await, ["5", "1", "3"]);
        let third = store.mistake(user(0), "3").await.unwrap().unwrap();
        assert_eq!(open_ids(&store, third.added).await, ["4"]);
        assert_eq!(store.mistake(user(1), "3").await.unwrap(), None);

        store.add_mistakes(user(0), 1, &numbered(10..1_009)).await.unwrap();
        assert_eq!(store.count_mistakes(user(0), MistakeState::Open).await.unwrap(), 1_000);
        assert!(store.mistake(user(0), "5").await.unwrap().is_some());
        assert!(store.mistake(user(0), "1").await.unwrap().is_none());
    })
    .await;
}

#[tokio::test]
async fn a_later_review_rewrites_a_mistake_or_withdraws_it_unless_it_was_dealt_with() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        for who in [0, 1] {
            store.add_mistakes(user(who), 1, &numbered(1..=3)).await.unwrap();
        }
        store.set_mistake_state(user(0), "2", MistakeState::Solved).await.unwrap();
        store.add_mistakes(user(0), 2, &[("2".into(), "later".into())]).await.unwrap();
        store.withdraw_mistakes(user(0), &["1".into(), "2".into()].into()).await.unwrap();
        assert_eq!(open_ids(&store, i64::MAX).await, ["3"]);
        let solved = store.mistake(user(0), "2").await.unwrap().unwrap();
        assert_eq!((solved.is_solved, solved.version, &*solved.body), (true, 2, "later"));
        assert_eq!(store.count_mistakes(user(1), MistakeState::Open).await.unwrap(), 3);
    })
    .await;
}
