//! Who may create, see, join and run a tournament.

use qishe_harness::database::count;
use qishe_harness::tournaments::{online, plan};
use serde_json::json;

use crate::club::{Club, NOBODY, PASSWORD, column};

#[test]
fn members_organise_unless_the_admin_limits_it_and_only_the_organiser_names_arbiters() {
    let club = Club::start();
    let ([mei, ann], guest, admin) =
        (["Mei", "Ann"].map(|it| club.member(it)), club.guest(), club.admin());
    let create = |who| club.post(who, "/api/v1/tournaments", plan(json!({})));
    assert_eq!(create(&guest).refusal(), "403 members_only");
    let event = club.tournament(&mei, json!({}), &[&guest, &ann]);
    let arbiters = json!({"type": "arbiters", "users": [club.id_of(&ann)]});
    assert_eq!(event.post(&ann, "/rounds", json!({})).refusal(), "403 not_an_arbiter");
    event.send(&mei, arbiters.clone()).ok();
    assert_eq!(event.send(&ann, arbiters).refusal(), "403 not_the_organiser");
    let only_plays = club.token(&ann, &["play"]);
    assert_eq!(event.send(&only_plays, json!({"type": "pair"})).refusal(), "403 not_an_arbiter");
    event.pair(&ann);
    assert_eq!(event.post(&mei, "/delete", json!({})).refusal(), "409 cannot_delete");
    event.post(&admin, "/delete", json!({})).ok();
    assert_eq!(event.get(&mei, "").refusal(), "404 no_such_tournament");

    club.post(&admin, "/app/admin/settings", json!({"members_organise": false})).ok();
    assert_eq!(create(&mei).refusal(), "403 organisers_limited");
    create(&admin).ok();
}

#[test]
fn an_event_by_code_is_listed_only_for_its_own_people_and_the_code_is_the_arbiters() {
    let club = Club::start();
    let [mei, ann] = ["Mei", "Ann"].map(|name| club.member(name));
    let event = club.tournament(&mei, json!({"access": null, "rated": true}), &[]);
    let listed = |who| column(&club.get(who, "/api/v1/tournaments").ok(), "id");
    assert_eq!(
        [listed(&mei), listed(&ann), listed(&NOBODY)],
        [json!([event.id]), json!([]), json!([])]
    );
    let code = event.get(&mei, "").ok()["you"]["code"].take();
    for who in [&ann, &NOBODY, &club.token(&mei, &["read"])] {
        assert!(!event.get(who, "").ok().to_string().contains(code.as_str().unwrap()));
    }
    assert_eq!(event.send(&ann, json!({"type": "join"})).refusal(), "403 wrong_code");
    assert_eq!(
        event.send(&club.guest(), json!({"type": "join", "code": code})).refusal(),
        "403 members_only"
    );
    event.send(&ann, json!({"type": "join", "code": code})).ok();
    assert_eq!(listed(&ann), json!([event.id]));
}

#[test]
fn no_list_of_games_leads_to_an_event_by_code() {
    let club = Club::start();
    let [mei, ann] = ["Mei", "Ann"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"access": "code"})), &[&mei]);
    event.send(&mei, json!({"type": "enter", "entrants": [{"user": club.id_of(&ann)}]})).ok();
    let table = event.pair_online(&mei);
    club.begin([&mei, &ann], &table);
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    let found = |who| column(&club.get(who, "/api/v1/records").ok()["records"], "id");
    assert_eq!([found(&ann), found(&NOBODY)], [json!([table]), json!([])]);
    assert_eq!(
        club.get(&NOBODY, &format!("/api/v1/people/{}/games", club.id_of(&ann))).ok(),
        json!([])
    );
}

#[test]
fn pupils_play_only_in_their_classs_events_and_a_new_pupils_name_leaves_the_others() {
    let club = Club::start();
    let (admin, mei, dan) = (club.admin(), club.member("Mei"), club.member("Dan"));
    let [ann, bo] = club.class(&admin, ["Ann", "Bo"]);
    let class = club.get(&admin, "/api/v1/classes").ok()[0]["id"].take();
    let open = club.tournament(&mei, json!({}), &[]);
    open.send(&dan, json!({"type": "join", "team": "Dan's school"})).ok();
    assert_eq!(open.send(&ann, json!({"type": "join"})).refusal(), "403 outside_class");
    let by_id = json!({"type": "enter", "entrants": [{"user": club.id_of(&ann)}]});
    assert_eq!(open.send(&mei, by_id.clone()).refusal(), "404 no_such_person");
    assert_eq!(open.send(&admin, by_id).refusal(), "403 outside_class");
    let by_name = json!({"type": "enter", "match_accounts": true, "entrants": [{"name": "Ann"}]});
    assert_eq!(
        column(&open.send(&mei, by_name).ok()["standings"], "user"),
        json!([club.id_of(&dan), null])
    );

    let theirs = club.tournament(&ann, json!({}), &[&bo]);
    assert_eq!(theirs.get(&admin, "").ok()["plan"]["class"], class);
    assert_eq!(theirs.get(&mei, "").refusal(), "404 no_such_tournament");
    let for_class = plan(json!({"access": "class", "class": class}));
    assert_eq!(club.post(&mei, "/api/v1/tournaments", for_class).refusal(), "404 no_such_class");

    club.post(
        &admin,
        &format!("/app/admin/people/{}/class", club.id_of(&dan)),
        json!({"class": class}),
    )
    .ok();
    for rest in ["", "/log", "/export?format=csv", "/export?format=trf"] {
        let text = open.get(&NOBODY, rest).ok().to_string();
        assert!(
            text.contains("Ann") && !text.contains("Dan") && !text.contains(&club.id_of(&dan)),
            "{text}"
        );
    }
}

#[test]
fn names_follow_a_rename_and_a_deleted_player_keeps_their_results_and_is_paired_no_more() {
    let club = Club::start();
    let [mei, ann, bo, cy, di] = ["Mei", "Ann", "Bo", "Cy", "Di"].map(|name| club.member(name));
    let event = club.tournament(&mei, json!({"rated": true}), &[&ann, &bo, &cy, &di]);
    event.pair(&mei);
    event.result(&mei, [1, 1], "1-0").ok();
    club.post(&ann, "/app/me/name", json!({"text": "Anna"})).ok();
    assert_eq!(event.get(&NOBODY, "").ok()["standings"][0]["name"], "Anna");
    for leaver in [&ann, &di] {
        club.post(leaver, "/app/me/delete", json!({"text": PASSWORD})).ok();
    }
    assert_eq!(count(&club.folder, "SELECT COUNT(*) FROM tournament_people"), 3);
    event.result(&mei, [1, 2], "1/2-1/2").ok();
    event.result(&mei, [1, 1], "1/2-1/2").ok();
    assert_eq!(
        column(&club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok(), "name"),
        json!(["Cy"])
    );
    assert_eq!(event.pair(&mei).len(), 1);
    let text = format!("{} {}", event.get(&NOBODY, "").ok(), event.get(&NOBODY, "/log").ok());
    assert!(text.contains("Deleted") && !text.contains("Ann"), "{text}");
}
