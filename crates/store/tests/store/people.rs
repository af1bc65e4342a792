//! Accounts, tokens and admin codes.

use qishe_store::{
    Entry, Error, JournalSearch, Name, Sanction, Store, StoredAnswer, unique_micros,
};
use qishe_table::UserId;

use crate::databases::on_each_database;

pub(crate) fn user(number: u8) -> UserId {
    UserId::from_random([number; 14])
}

fn name(text: &str) -> Name {
    Name { shown: text.to_owned(), key: text.to_lowercase() }
}

/// Adds users 0, 1 and 2.
pub(crate) async fn add_people(store: &Store) {
    for (number, text) in (0..).zip(["棋友'); --", "100%", "A_b"]) {
        store.add_user(user(number), &name(text), None).await.unwrap();
    }
}

#[tokio::test]
async fn a_name_is_held_once_until_its_account_is_deleted() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        assert!(matches!(store.add_user(user(3), &name("a_B"), None).await, Err(Error::NameTaken)));
        assert!(matches!(store.rename(user(0), &name("a_B"), None).await, Err(Error::NameTaken)));
        store.delete_user(user(2)).await.unwrap();
        store.rename(user(0), &name("a_B"), Some("hash")).await.unwrap();
        store.rename(user(0), &name("A_B"), None).await.unwrap();
        store.sanction(user(0), Sanction::Mute, i64::MAX).await.unwrap();
        let renamed = store.user_named("a_b").await.unwrap().unwrap();
        assert!(renamed.id == user(0) && renamed.is_member() && renamed.is_muted());
        assert!(store.user(user(2)).await.unwrap().unwrap().is_deleted);
    })
    .await;
}

#[tokio::test]
async fn tokens_are_revoked_singly_by_a_new_password_or_all_at_once() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let is_valid = async |hash: &[u8]| store.user_with_token(hash).await.unwrap().is_some();
        for (hash, label) in [(b"a\0", None), (b"b\0", Some("bot")), (b"c\0", None)] {
            store.add_token(user(1), hash, label, None).await.unwrap();
        }
        assert_eq!(store.script_tokens(user(1)).await.unwrap()[0].label, "bot");
        store.revoke(user(0), Some(b"a\0")).await.unwrap();
        store.revoke(user(1), Some(b"c\0")).await.unwrap();
        assert!(is_valid(b"a\0").await && is_valid(b"b\0").await && !is_valid(b"c\0").await);
        store.set_password(user(1), "hash", Some(b"a\0")).await.unwrap();
        assert!(is_valid(b"a\0").await && !is_valid(b"b\0").await);
        store.revoke(user(1), None).await.unwrap();
        assert!(!is_valid(b"a\0").await);
    })
    .await;
}

#[tokio::test]
async fn only_the_latest_admin_code_works_and_only_once() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        store.set_admin_code(b"old").await.unwrap();
        store.set_admin_code(b"new").await.unwrap();
        assert!(!store.is_admin_code(b"old").await.unwrap() && !store.has_admin().await.unwrap());
        assert!(store.redeem_admin_code(b"new", user(1)).await.unwrap());
        assert!(!store.redeem_admin_code(b"new", user(2)).await.unwrap());
        assert!(store.has_admin().await.unwrap());
    })
    .await;
}

#[tokio::test]
async fn of_two_admins_who_demote_each_other_at_once_one_is_left() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        for admin in [user(1), user(2)] {
            store.set_admin_code(b"code").await.unwrap();
            store.redeem_admin_code(b"code", admin).await.unwrap();
        }
        let both = tokio::try_join!(store.demote(user(1), user(2)), store.demote(user(2), user(1)));
        let (first_went, second_went) = both.unwrap();
        assert_ne!(first_went, second_went);
        assert_eq!(store.has_admin_besides(user(1)).await.unwrap(), first_went);
        assert_eq!(store.has_admin_besides(user(2)).await.unwrap(), second_went);
    })
    .await;
}

#[tokio::test]
async fn a_search_has_no_wildcards_and_finds_entries_under_an_earlier_name() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let (kind, address) = ("arrival".to_owned(), "127.0.0.9".to_owned());
        let entry = Entry {
            id: unique_micros(),
            kind,
            user: Some(user(1)),
            name: name("Old"),
            address,
            actor: None,
            class: None,
            detail: None,
        };
        store.add_entry(entry).await.unwrap();
        store.forget_old_entries().await.unwrap();
        for (part, people, entries) in
            [("%", 1, 1), ("_", 1, 0), ("old", 0, 1), ("0.0.9", 0, 1), ("!", 0, 0), ("\0", 3, 1)]
        {
            let search = JournalSearch { part: part.to_owned(), ..JournalSearch::default() };
            assert_eq!(store.find_users(part).await.unwrap().len(), people, "{part}");
            assert_eq!(store.journal(&search).await.unwrap().len(), entries, "{part}");
        }
    })
    .await;
}

#[tokio::test]
async fn the_first_answer_under_a_key_is_kept_and_the_last_setting() {
    on_each_database(async |store, _| {
        let answer = |status| StoredAnswer { request_hash: vec![1], status, body: b"{}".to_vec() };
        for status in [200, 409] {
            store.keep_answer(b"key", &answer(status)).await.unwrap();
            store.set_setting("key", &status).await.unwrap();
        }
        assert_eq!(store.answer(b"key").await.unwrap(), Some(answer(200)));
        assert_eq!(store.answer(b"other").await.unwrap(), None);
        assert_eq!(store.setting("key").await.unwrap(), Some(409));
    })
    .await;
}
