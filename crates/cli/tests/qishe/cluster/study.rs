//! Study and styles, on PostgreSQL and across nodes.

use qishe_harness::study::{analyse, explore, finished_game, news, review};
use serde_json::json;

use super::Services;
use crate::backups::{answer, text};
use crate::club::Club;

#[test]
fn a_game_on_one_node_closes_study_to_its_players_on_another() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (me, rival, watcher) = (a.guest(), a.guest(), a.guest());
    let table = a.pair([&me, &rival], json!({"game": "gomoku"}));
    let line = || json!({"game": "gomoku", "position": "15:e8,f8,g8,h8:a1,a3,a5,a7:b"});
    for refused in [analyse(&b, &me, line()), explore(&b, &rival, line())] {
        assert_eq!(refused.refusal(), "403 still_playing");
    }
    explore(&b, &watcher, line()).ok();
    a.send(&me, &table, json!({"type": "resign"})).ok();
    news(analyse(&b, &me, line()));
}

#[test]
fn styles_reviews_and_mistakes_are_shared_by_the_nodes_and_leave_in_a_backup() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (me, rival) = (a.member("Mei"), a.guest());
    let (style, game) = (a.learn_a_style(&me), finished_game(&a, [&rival, &me]));
    a.post(&me, "/app/me/consent", json!({"given": true})).ok();
    news(review(&a, &me, &game));
    let kept = |club: &Club| {
        let paths = ["/app/styles?game=xiangqi", "/app/study/mistakes", "/app/me/consent"];
        (news(review(club, &me, &game)), paths.map(|path| club.get(&me, path).ok()))
    };
    let before = kept(&a);
    assert!(before.0.len() == 1 && before.1[1]["open"] != 0 && a.lists_style(&me, &style));

    let folder = tempfile::tempdir().unwrap();
    let (file, url) = (text(a.folder.path().join("club.qishe")), services.postgres.url());
    answer(&["backup", &file, "--data", &text(&a.folder), "--database", &url]);
    answer(&["restore", &file, "--data", &text(&folder)]);
    for club in [b, Club::start_in(folder)] {
        assert_eq!(kept(&club), before);
        let table = club.seat_style(&me, "xiangqi", &style).ok();
        let table = table["id"].as_str().unwrap();
        club.play(&me, table, "h2e2").ok();
        assert_eq!(
            club.look_until(&me, table, |it| it["step"] == 2)["seats"][1]["style"]["id"],
            style
        );
    }
}
