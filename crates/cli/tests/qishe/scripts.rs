//! `qishe admin --token`, and the example bot.

#[path = "../../examples/bot.rs"]
#[allow(dead_code, reason = "the test takes the place of its `main`")]
mod example;

use std::thread;

use clap::Parser;
use serde_json::json;

use crate::backups::{answer, text};
use crate::club::{Caller, Club, complaint};

fn admin_token(club: &Club, more: &[&str]) -> Caller {
    let token = club.admin_command(&[&["--token"], more].concat());
    assert!(token.len() >= 32 && token.bytes().all(|it| it.is_ascii_hexdigit()), "{token}");
    Caller(format!("Bearer {token}"))
}

#[test]
fn a_token_can_be_made_before_the_club_has_ever_run() {
    let folder = tempfile::tempdir().unwrap();
    let token =
        crate::backups::answer(&["admin", "--token", "--data", &crate::backups::text(&folder)]);
    let admin = Caller(format!("Bearer {}", token.trim_end()));
    assert_eq!(Club::start_in(folder).get(&admin, "/api/v1/me").ok()["admin"], true);
}

#[test]
fn an_admins_token_needs_no_admin_and_no_running_club() {
    let mut club = Club::start();
    let first = admin_token(&club, &[]);
    club.get(&first, "/app/admin/overview").ok();
    assert_eq!(club.get(&club.admin(), "/app/me").ok()["user"]["only_admin"], true);
    club.crash();
    let (second, metrics) = (admin_token(&club, &[]), admin_token(&club, &["--scope", "metrics"]));
    club.restart();
    assert_eq!(club.id_of(&first), club.id_of(&second));
    club.get(&metrics, "/api/v1/metrics").ok();
    assert_eq!(club.get(&metrics, "/app/admin/overview").refusal(), "403 missing_scope");

    club.admin_command(&["--reset-password", "BOT Admin"]);
    assert_eq!(club.get(&metrics, "/api/v1/metrics").refusal(), "401 unauthorized");
    assert!(complaint(&["admin", "--token", "--scope", "all"]).contains("metrics"));
    assert!(complaint(&["admin", "--scope", "play"]).contains("--token"));
}

#[test]
fn a_new_token_gives_no_power_back_to_those_of_a_demoted_account() {
    let club = Club::start();
    club.member("Admin");
    let old = admin_token(&club, &[]);
    let demote = format!("/app/admin/people/{}/demote", club.id_of(&old));
    club.post(&club.admin(), &demote, json!({})).ok();
    club.get(&admin_token(&club, &[]), "/api/v1/metrics").ok();
    assert_eq!(club.get(&old, "/api/v1/metrics").refusal(), "403 admin_only");
}

#[test]
fn a_backup_keeps_bots_and_the_limits_of_tokens() {
    let club = Club::start();
    let token = club.token(&club.bot("Fish"), &["play"]);
    let (file, folder) =
        (format!("{}/copy.qishe", text(&club.folder)), tempfile::tempdir().unwrap());
    answer(&["backup", &file, "--data", &text(&club.folder)]);
    answer(&["restore", &file, "--data", &text(&folder)]);
    let club = Club::start_in(folder);
    assert_eq!(club.get(&token, "/api/v1/me").ok()["bot"], true);
    assert_eq!(club.get(&token, "/api/v1/records").refusal(), "403 missing_scope");
}

/// Two copies of the example play a game to its end, and one declines what its engine cannot play.
fn the_example_plays(game: &str, protocol: &str, other_game: &str) {
    let club = Club::start();
    let bots = ["Fish", "Carp"].map(|name| club.bot(name));
    let running = bots.each_ref().map(|bot| {
        let (token, url) = (club.token(bot, &["play"]).0, format!("http://{}", club.address));
        let flags = ["bot", "--token", token.trim_start_matches("Bearer "), "--move-ms", "20"];
        let engine = [env!("CARGO_BIN_EXE_qishe"), "engine", game, "--level", "1"];
        let options =
            example::Options::parse_from([&flags[..], &[&url, protocol], &engine].concat());
        thread::spawn(|| example::run(options))
    });
    let mei = club.member("Mei");
    let declined = club.challenge([&mei, &bots[0]], json!({"game": other_game}));
    club.look_until(&mei, &declined, |it| it["result"]["kind"] == "aborted");

    let terms = json!({"game": game, "rated": true, "clock": {"game_seconds": 600}});
    let table = club.challenge([&bots[0], &bots[1]], terms);
    let ended = club.look_until(&mei, &table, |it| it["status"] == "over");
    assert!(ended["moves"].as_array().unwrap().len() > 4, "{ended}");
    let reason = ended["outcome"]["reason"].as_str().unwrap();
    assert!(!["resignation", "timeout", "abandonment"].contains(&reason), "{reason}");

    for (bot, running) in bots.iter().zip(running) {
        club.post(bot, "/api/v1/logout", json!({"everywhere": true})).ok();
        assert!(running.join().unwrap().unwrap_err().to_string().contains("unauthorized"));
    }
}

#[test]
fn the_example_bot_plays_xiangqi_through_ucci() {
    the_example_plays("xiangqi", "ucci", "gomoku");
}

#[test]
fn the_example_bot_plays_gomoku_through_gomocup() {
    the_example_plays("gomoku", "gomocup", "othello");
}

#[test]
fn the_example_bot_plays_othello_through_nboard() {
    the_example_plays("othello", "nboard", "xiangqi");
}
