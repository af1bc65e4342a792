//! Who becomes whose friend, and what a list of friends shows.

use qishe_harness::classes::Class;
use serde_json::{Value, json};

use crate::club::{Caller, Club, PASSWORD, Reply, column};

impl Club {
    fn want(&self, who: &Caller, other: &Caller, wanted: bool) -> Reply {
        let path = format!("/app/people/{}/friend", self.id_of(other));
        self.post(who, &path, json!({"wanted": wanted}))
    }

    fn befriend(&self, one: &Caller, other: &Caller) {
        self.want(one, other, true).ok();
        self.want(other, one, true).ok();
    }

    /// The names of their friends, of those who ask them, and of those whom they have asked.
    fn circle(&self, who: &Caller) -> Value {
        let list = self.get(who, "/app/friends").ok();
        let people = [&column(&list["friends"], "person"), &list["asking"], &list["asked"]];
        json!(people.map(|it| column(it, "name")))
    }
}

#[test]
fn a_friendship_takes_both_and_either_ends_it() {
    let club = Club::start();
    let [lan, mei] = ["Lan", "Mei"].map(|name| club.member(name));
    let mut socket = club.connect(&mei);
    for _ in 0..2 {
        club.want(&lan, &mei, true).ok();
    }
    while socket.next("stale")["what"] != "friends" {}
    assert_eq!(club.circle(&lan), json!([[], [], ["Mei"]]));
    assert_eq!(club.circle(&mei), json!([[], ["Lan"], []]));
    club.want(&mei, &lan, true).ok();
    assert_eq!(club.circle(&lan), json!([["Mei"], [], []]));
    club.want(&mei, &lan, false).ok();
    assert_eq!([club.circle(&lan), club.circle(&mei)], [(); 2].map(|()| json!([[], [], []])));
    assert_eq!(club.want(&lan, &club.guest(), true).refusal(), "403 members_only");
    assert_eq!(club.want(&lan, &lan, true).status, 400);
}

#[test]
fn a_friend_is_shown_at_a_public_table_only() {
    let club = Club::start();
    let [lan, mei, ning] = ["Lan", "Mei", "Ning"].map(|name| club.member(name));
    club.befriend(&lan, &mei);
    let seen = || {
        ["online", "table"].map(|it| club.get(&lan, "/app/friends").ok()["friends"][0][it].take())
    };
    club.under_way([&mei, &ning], json!({"game": "gomoku", "private": true}));
    assert_eq!(seen(), [json!(true), Value::Null]);
    let public = club.under_way([&mei, &ning], json!({"game": "gomoku", "private": false}));
    assert_eq!(seen(), [json!(true), json!(public)]);
}

#[test]
fn a_block_a_deletion_and_a_class_each_part_friends() {
    let club = Club::start();
    let (admin, lan) = (club.admin(), club.member("Lan"));
    let [blocker, leaver, joiner] = ["Mei", "Ning", "Ou"].map(|name| club.member(name));
    for other in [&blocker, &leaver, &joiner] {
        club.befriend(&lan, other);
    }
    assert_eq!(club.circle(&lan)[0], json!(["Mei", "Ning", "Ou"]));

    let block = format!("/app/people/{}/block", club.id_of(&lan));
    club.post(&blocker, &block, json!({"blocked": true})).ok();
    club.post(&leaver, "/app/me/delete", json!({"text": PASSWORD})).ok();
    let teacher = club.teacher(&admin, "Wu");
    let (id, [ann]) = club.class_of(&teacher, ["Ann"]);
    let class = Class { club: &club, teacher: &teacher, id: &id };
    class.admit(&joiner);

    assert_eq!([club.circle(&lan), club.circle(&joiner)], [(); 2].map(|()| json!([[], [], []])));
    let refusals = [(&lan, &blocker), (&lan, &ann), (&ann, &lan)]
        .map(|(who, other)| club.want(who, other, true).refusal());
    assert_eq!(refusals, ["403 blocked", "404 no_such_person", "403 outside_class"]);
    club.befriend(&ann, &joiner);
    assert_eq!(club.circle(&ann)[0], json!(["Ou"]));
}
