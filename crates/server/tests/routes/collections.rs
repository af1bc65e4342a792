//! Collections: from folders and by hand, and what others see of them.

use qishe_harness::{escaped, shared};
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, Reply, column};
use crate::search::game;

struct Book<'a> {
    club: &'a Club,
    path: String,
}

impl Book<'_> {
    fn of<'a>(club: &'a Club, card: &Value) -> Book<'a> {
        Book { club, path: format!("/app/collections/{}", card["id"].as_str().unwrap()) }
    }

    fn edit(&self, who: &Caller, change: Value) -> Reply {
        self.club.post(who, &format!("{}/edit", self.path), change)
    }

    fn visit(&self, who: &Caller, record: &Value) -> Reply {
        self.club.post(who, &format!("{}/visit", self.path), json!({"record": record}))
    }

    /// As in `one: a b | two: c`.
    fn contents(&self, who: &Caller) -> String {
        let chapter = |heading: &Value| {
            let title = heading["title"].as_str().unwrap();
            let page = self
                .club
                .get(who, &escaped(&format!("{}/records?chapter={title}", self.path)))
                .ok();
            let names: Vec<String> =
                serde_json::from_value(column(&page["records"], "name")).unwrap();
            assert_eq!(heading["records"], names.len());
            format!("{title}: {}", names.join(" "))
        };
        let chapters = self.club.get(who, &self.path).ok()["chapters"].take();
        chapters.as_array().unwrap().iter().map(chapter).collect::<Vec<_>>().join(" | ")
    }
}

/// Imports a game under each path, titled by its first move.
fn import(club: &Club, who: &Caller, query: &str, files: &[(&str, &str)]) -> Value {
    let texts: Vec<_> =
        files.iter().map(|(_, mv)| game("gomoku", json!({"Title": mv}), mv)).collect();
    let files: Vec<_> =
        files.iter().zip(&texts).map(|(file, text)| (file.0, text.as_str())).collect();
    club.import(who, query, &files)["collections"].take()
}

fn id(club: &Club, who: &Caller, title: &str) -> Value {
    club.found(who, &format!("words={title}"))[0]["id"].take()
}

#[test]
fn a_folder_becomes_one_book_in_natural_order_and_remembers_the_place() {
    let club = Club::start();
    let mei = club.member("Mei");
    let files = [
        ("適情雅趣/卷十/1.json", "d4"),
        ("適情雅趣/卷二/第10局.json", "c3"),
        ("適情雅趣/卷二/第9局.json", "b2"),
        ("適情雅趣/序.json", "a1"),
        ("loose.json", "e5"),
    ];
    let made = import(&club, &mei, "", &files[1..]);
    assert_eq!(column(&made, "title"), json!(["適情雅趣"]));
    let book = Book::of(&club, &made[0]);
    assert_eq!(book.contents(&mei), ": a1 | 卷二: b2 c3");
    assert_eq!(column(&import(&club, &mei, "", &files), "id"), column(&made, "id"));
    assert_eq!(book.contents(&mei), ": a1 | 卷二: b2 c3 | 卷十: d4");
    let found = |who| {
        club.get(who, &escaped("/app/collections?words=适情雅趣 卷十")).ok()["collections"].take()
    };
    assert_eq!((column(&found(&mei), "chapters"), found(&NOBODY)), (json!([["卷十"]]), json!([])));

    let [a1, b2, c3, d4] = ["a1", "b2", "c3", "d4"].map(|title| id(&club, &mei, title));
    club.post(&mei, "/app/records/selection", json!({"records": [b2], "action": "delete"})).ok();
    let place = book.visit(&mei, &c3).ok();
    assert_eq!(place, json!({"title": "適情雅趣", "chapter": "卷二", "previous": a1, "next": d4}));
    assert_eq!(club.get(&mei, &book.path).ok()["place"], c3);
    club.post(&mei, "/app/records/bin/restore", json!({})).ok();
    assert_eq!(book.visit(&mei, &c3).ok()["previous"], b2);

    let file = club.get(&mei, &format!("{}/export?format=sgf", book.path)).ok();
    let places =
        ["[ao]", "[bn]", "[cm]", "[dl]"].map(|mv| file.as_str().unwrap().find(mv).unwrap());
    assert!(places.is_sorted());
    club.post(&mei, &format!("{}/delete", book.path), json!({})).ok();
    assert_eq!(club.get(&mei, &book.path).refusal(), "404 no_such_collection");
    assert_eq!(club.get(&mei, "/app/records/total").ok()["records"], 5);
}

#[test]
fn a_cbl_becomes_a_book_in_its_own_order() {
    let Some(file) = shared("xiangqi/records/ccbridge-library.cbl") else { return };
    let (club, bytes) = (Club::start(), std::fs::read(file).unwrap());
    let mei = club.member("Mei");
    let begun = club.upload(&mei, "", &[("橘中秘.CBL", &bytes)]).ok();
    let path = format!("/app/records/imports/{}", begun["id"].as_str().unwrap());
    let report = club.get_until(&mei, &path, qishe_harness::uploads::has_ended);
    assert_eq!(column(&report["collections"], "title"), json!(["橘中秘"]));
    let games = qishe_records::Reader::new().read_all("", &bytes);
    let titles = games.iter().flatten().map(|it| it.record.tag("Title").unwrap());
    let book = Book::of(&club, &report["collections"][0]);
    let page = club.get(&mei, &format!("{}/records?chapter=", book.path)).ok();
    assert_eq!(column(&page["records"], "name"), json!(Vec::from_iter(titles.take(30))));
}

#[test]
fn every_change_of_order_can_be_sent_twice() {
    let club = Club::start();
    let mei = club.member("Mei");
    import(&club, &mei, "", &[("1.json", "a1"), ("2.json", "b2"), ("3.json", "c3")]);
    let [a1, b2, c3] = ["a1", "b2", "c3"].map(|title| id(&club, &mei, title));
    let make = || club.post(&mei, "/app/collections", json!({"title": " Mine "})).ok();
    let book = Book::of(&club, &make());
    assert_eq!(Book::of(&club, &make()).path, book.path);
    for (change, contents) in [
        (json!({"type": "put", "records": [a1, b2, a1], "chapter": "x"}), "x: a1 b2"),
        (json!({"type": "put", "records": [c3], "chapter": "y"}), "x: a1 b2 | y: c3"),
        (json!({"type": "put", "records": [b2], "chapter": "x", "before": a1}), "x: b2 a1 | y: c3"),
        (json!({"type": "move_chapter", "chapter": "x"}), "y: c3 | x: b2 a1"),
        (json!({"type": "move_chapter", "chapter": "x", "before": "y"}), "x: b2 a1 | y: c3"),
        (json!({"type": "rename_chapter", "chapter": "x", "title": "z"}), "z: b2 a1 | y: c3"),
        (json!({"type": "rename_chapter", "chapter": "z", "title": "y"}), "y: c3 b2 a1"),
        (json!({"type": "remove", "records": [b2]}), "y: c3 a1"),
    ] {
        for _twice in 0..2 {
            book.edit(&mei, change.clone()).ok();
            assert_eq!(book.contents(&mei), contents, "{change}");
        }
    }
    let too_many = json!({"type": "put", "records": vec![&a1; 301], "chapter": ""});
    assert_eq!(book.edit(&mei, too_many).refusal(), "413 too_large");
}

#[test]
fn others_see_of_a_shared_collection_only_what_their_searches_find() {
    let club = Club::start();
    let ([mei, lan], admin) = (["Mei", "Lan"].map(|name| club.member(name)), club.admin());
    let files = [("book/1.json", "a1"), ("book/2.json", "b2"), ("book/x/3.json", "c3")];
    let book = Book::of(&club, &import(&club, &mei, "", &files)[0]);
    let [a1, b2, c3] = ["a1", "b2", "c3"].map(|title| id(&club, &mei, title));
    let share = |who, shared: bool, with_records: bool| {
        book.edit(who, json!({"type": "share", "shared": shared, "with_records": with_records}))
    };
    for who in [&lan, &admin] {
        assert_eq!(club.get(who, &book.path).refusal(), "404 no_such_collection");
    }
    share(&mei, true, false).ok();
    assert_eq!(book.contents(&NOBODY), "");
    share(&mei, true, true).ok();
    let act = |who, action: &str, records: Value| {
        club.post(who, "/app/records/selection", json!({"records": records, "action": action})).ok()
    };
    act(&mei, "unlist", json!([b2, c3]));
    act(&lan, "list", json!([b2]));
    act(&lan, "delete", json!([a1]));
    assert_eq!(book.contents(&lan), ": a1");
    assert_eq!(club.get(&lan, "/app/collections?words=x").ok()["collections"], json!([]));
    assert_eq!(book.visit(&lan, &a1).ok()["next"], Value::Null);
    assert_eq!(book.visit(&lan, &b2).refusal(), "404 no_such_record");
    assert_eq!(club.get(&lan, &format!("{}/export", book.path)).ok()["moves"], json!(["a1"]));
    assert_eq!(share(&lan, false, true).refusal(), "403 not_your_record");
    assert_eq!(club.post(&lan, &format!("{}/delete", book.path), json!({})).status, 403);

    share(&admin, false, false).ok();
    assert_eq!(club.get(&lan, &book.path).status, 404);
    share(&mei, true, true).ok();
    club.post(&admin, &format!("/app/admin/people/{}/delete", club.id_of(&mei)), json!({})).ok();
    assert_eq!(club.get(&lan, "/app/collections").ok()["collections"], json!([]));
}
