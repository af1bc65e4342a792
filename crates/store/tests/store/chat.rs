//! Chat lines, and who reads them.

use qishe_store::{Line, Reading, Room, Store, unique_micros};

use crate::databases::on_each_database;
use crate::people::{add_people, user};

fn line(author: u8, text: &str) -> Line {
    let author = Some((user(author), String::new()));
    Line { id: unique_micros(), author, text: text.to_owned(), notice: None, is_aside: false }
}

async fn texts(store: &Store, room: Room, reading: Reading) -> Vec<String> {
    store.lines(room, reading).await.unwrap().into_iter().map(|line| line.text).collect()
}

#[tokio::test]
async fn a_reader_gets_only_the_lines_meant_for_them() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let aside = Line { is_aside: true, ..line(1, "aside") };
        let notice = Line { notice: Some("arrived".into()), ..line(2, "notice") };
        let before = Some(aside.id);
        for line in [aside, notice, line(2, "好棋")] {
            store.add_line(Room::Hall, line, None).await.unwrap();
        }
        store.set_blocked(user(0), user(2), true).await.unwrap();
        let (met, is_blocked) = store.user_met_by(user(2), user(0)).await.unwrap().unwrap();
        assert_eq!((met.id, is_blocked), (user(0), true));
        assert_eq!(store.blocked_by(user(0)).await.unwrap().len(), 1);

        let all = Reading { with_asides: true, with_notices: true, ..Reading::default() };
        let read = async |reading| texts(&store, Room::Hall, reading).await;
        assert_eq!(read(all).await, ["aside", "notice", "好棋"]);
        assert_eq!(read(Reading::default()).await, ["好棋"]);
        assert_eq!(read(Reading { reader: Some(user(0)), ..all }).await, ["aside", "notice"]);
        assert!(read(Reading { before, ..all }).await.is_empty());
    })
    .await;
}

#[tokio::test]
async fn a_private_line_is_unread_until_it_is_the_last_one_read() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let lines = [line(0, "one"), line(0, "two")];
        for line in lines.clone() {
            store.add_line(Room::Private(user(0), user(1)), line, None).await.unwrap();
        }
        let unread = async |number| store.conversations(user(number)).await.unwrap()[0].unread;
        assert_eq!(
            texts(&store, Room::Private(user(1), user(0)), Reading::default()).await.len(),
            2
        );
        store.mark_read(user(1), user(0), lines[0].id).await.unwrap();
        assert_eq!((unread(0).await, unread(1).await), (0, 2));
        store.mark_read(user(1), user(0), lines[1].id).await.unwrap();
        assert_eq!(unread(1).await, 0);
    })
    .await;
}
