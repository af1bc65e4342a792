//! Bots, and the scopes of tokens.

use qishe_store::{Error, Name, Store};

use crate::databases::on_each_database;
use crate::people::user;

fn name(text: &str) -> Name {
    Name { shown: text.to_owned(), key: Name::key_of(text) }
}

async fn named(store: &Store, text: &str) -> Option<String> {
    store.user_named(&Name::key_of(text)).await.unwrap().map(|user| user.name)
}

#[tokio::test]
async fn a_bot_keeps_its_title_under_any_name_and_is_found_with_it_or_without() {
    on_each_database(async |store, _| {
        store.add_user(user(0), &name("Fish"), Some("hash")).await.unwrap();
        assert!(store.make_bot(user(0)).await.unwrap());
        assert!(!store.make_bot(user(0)).await.unwrap());
        for text in ["fish", "bot fish"] {
            assert_eq!(named(&store, text).await.unwrap(), "BOT Fish");
            let copy = store.add_user(user(1), &name(text), None).await;
            assert!(matches!(copy, Err(Error::NameTaken)), "{text}");
        }
        store.rename(user(0), &name("象眼"), None).await.unwrap();
        assert_eq!(named(&store, "象眼").await.unwrap(), "BOT 象眼");
        store.add_user(user(1), &name("Fish"), None).await.unwrap();

        store.add_user(user(2), &name("Botany"), None).await.unwrap();
        assert_eq!(named(&store, "any").await, None);
    })
    .await;
}

#[tokio::test]
async fn a_club_whose_only_admin_is_a_bot_still_needs_one() {
    on_each_database(async |store, _| {
        store.add_admin_bot(user(0), &name("Admin"), "hash").await.unwrap();
        let bot = store.admin_bot().await.unwrap().unwrap();
        assert!(bot.is_admin && bot.is_bot && bot.name == "BOT Admin");
        assert!(!store.has_admin().await.unwrap());
        assert!(!store.has_admin_besides(user(1)).await.unwrap());
        store.delete_user(user(0)).await.unwrap();
        assert_eq!(store.admin_bot().await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn a_token_keeps_its_scopes() {
    on_each_database(async |store, _| {
        store.add_user(user(0), &name("Mei"), None).await.unwrap();
        for (hash, scopes) in [(b"a", None), (b"b", Some("play read"))] {
            store.add_token(user(0), hash, Some("script"), scopes).await.unwrap();
            let bearer = store.user_with_token(hash).await.unwrap().unwrap();
            assert_eq!((bearer.user.id, bearer.scopes.as_deref()), (user(0), scopes));
        }
    })
    .await;
}
