//! Who may see whom, and what an older club's rosters become.

use std::fs::File;

use qishe_store::{
    GameSignature, Line, Name, Reading, Room, Search, Store, StoredAnswer, unique_micros,
};
use qishe_table::ClassId;

use crate::databases::{empty_databases, on_each_database};
use crate::people::{add_people, user};

#[tokio::test]
async fn the_directory_and_the_queries_agree_on_who_meets_whom() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        store.set_admin_code(b"code").await.unwrap();
        store.redeem_admin_code(b"code", user(0)).await.unwrap();
        for (number, class) in [(3, 0), (4, 0), (5, 1)] {
            let name = Name { shown: format!("P{number}"), key: format!("p{number}") };
            let class = ClassId::from_random([class; 14]);
            store.add_class(class, "", user(0)).await.unwrap();
            store.add_pupil(class, user(number), &name, "hash").await.unwrap();
        }
        store.set_teacher(user(2), true).await.unwrap();
        store.set_teaching(user(2), ClassId::from_random([1; 14]), true).await.unwrap();
        for author in 0..6 {
            let (author, text) = (Some((user(author), String::new())), author.to_string());
            let line = Line { id: unique_micros(), author, text, notice: None, is_aside: false };
            store.add_line(Room::Hall, line, None).await.unwrap();
        }
        let directory = store.directory().await.unwrap();
        for (reader, met) in [
            (None, "012"),
            (Some(0), "012345"),
            (Some(1), "012"),
            (Some(2), "0125"),
            (Some(3), "034"),
            (Some(5), "025"),
        ] {
            let reader = reader.map(user);
            let lines = store.lines(Room::Hall, Reading { reader, ..Reading::default() }).await;
            assert_eq!(lines.unwrap().into_iter().map(|it| it.text).collect::<String>(), met);
            let known = (0..6).filter(|&number| directory.meets(reader, user(number)));
            assert_eq!(known.map(|number| number.to_string()).collect::<String>(), met);
        }
    })
    .await;
}

#[tokio::test]
async fn a_deletion_takes_the_answers_that_mention_the_person_and_no_others() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        for number in [0, 1] {
            let body = format!(r#"{{"user":"{}"}}"#, user(number)).into();
            let answer = StoredAnswer { request_hash: vec![], status: 200, body };
            store.keep_answer(&[number], &answer).await.unwrap();
        }
        store.begin_deletion(user(0)).await.unwrap();
        store.delete_user(user(0)).await.unwrap();
        store.delete_unused_terms().await.unwrap();
        assert!(store.answer(&[0]).await.unwrap().is_none());
        assert!(store.answer(&[1]).await.unwrap().is_some());
        assert_eq!(store.deletions().await.unwrap()[0].0, user(0));
    })
    .await;
}

#[tokio::test]
async fn an_older_clubs_rosters_and_renamed_players_are_known_in_either_database() {
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/../cli/tests/released/rosters-0.1.0.qishe");
    let (_folder, databases) = empty_databases().await;
    for database in databases {
        database.restore(File::open(backup).unwrap()).await.unwrap();
        let store = Store::open(&database).await.unwrap();
        store.reserve_older_names().await.unwrap();
        let (directory, mut rosters) = (store.directory().await.unwrap(), Vec::new());
        for name in ["王五", "张三"] {
            let pupil = store.user_named(name).await.unwrap().unwrap().id;
            let pupils = store.pupils(directory.classes_of(pupil)[0]).await.unwrap();
            assert!(pupils.iter().all(|it| it.is_managed));
            rosters.push(pupils.into_iter().map(|it| it.user.name).collect::<String>());
        }
        assert_eq!(rosters, ["王五", "张三李四"]);

        let (cards, _) = store.find_records(&Search::default()).await.unwrap();
        let record = store.record(cards[0].label.id).await.unwrap().unwrap().record().unwrap();
        let people = store.played_here(&[GameSignature::new(&record)]).await.unwrap();
        let lan = store.user_named("lan").await.unwrap().map(|user| user.id);
        assert_eq!(people[0].unwrap().0[1], lan);
    }
}
