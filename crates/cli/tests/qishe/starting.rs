//! Starting and stopping the server, and what it serves besides tables.

use serde_json::json;

use crate::club::{Club, NOBODY, complaint};

fn serve(listen: &str, data: &std::path::Path) -> String {
    complaint(&["serve", "--no-open", "--listen", listen, "--data", data.to_str().unwrap()])
}

#[test]
fn a_club_that_cannot_start_says_why() {
    let (club, other) = (Club::start(), tempfile::tempdir().unwrap());
    assert!(serve(&club.address, other.path()).contains("already in use"));
    assert!(serve("127.0.0.1:port", other.path()).contains("HOST:PORT"));
    assert!(serve("0", club.folder.path()).contains("another Qishe is using it"));
    std::fs::write(other.path().join("club.db"), "This is not a database, but someone's notes.")
        .unwrap();
    assert!(serve("0", &other.path().join("club.db/inside")).contains("cannot be written to"));
    assert!(serve("0", other.path()).contains("not a database"));
}

/// Other systems do not take their language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn a_start_speaks_the_systems_language_after_the_address_for_scripts() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let mut serve = crate::club::qishe();
    serve.args(["serve", "--no-open", "--listen", "0", "--data"]).arg(folder.path());
    serve.env_clear().env("LANG", "zh_CN.UTF-8").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut first = serve.spawn().unwrap();
    let mut printed = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut said = BufReader::new(first.stderr.take().unwrap()).lines().map(Result::unwrap);
    let [address, claim] = [(); 2].map(|()| printed.next().unwrap());
    let (opening, second) = (said.find(|it| it.contains("--lan")), serve.output().unwrap());
    first.kill().and_then(|()| first.wait()).unwrap();

    assert!(
        claim.contains("管理员") && claim.contains(&format!(" {address}/admin/claim")),
        "{claim}"
    );
    assert!(opening.unwrap().starts_with("棋社开门了"));
    assert!(String::from_utf8(second.stderr).unwrap().contains("另一个棋社程序正在使用它"));
}

#[cfg(unix)]
#[test]
fn sigterm_tells_the_sockets_and_leaves_every_move_in_one_file() {
    let mut club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.pair([&black, &white], json!({"game": "gomoku"}));
    let _silent = std::net::TcpStream::connect(&club.address).unwrap();
    let mut sockets = [&black, &white, &NOBODY].map(|who| club.connect(who));
    for (step, mv) in ["h8", "h9", "j8"].into_iter().enumerate() {
        let (socket, command) =
            (&mut sockets[step % 2], json!({"type": "move", "move": mv, "step": step}));
        socket.send(json!({"type": "command", "id": step, "table": table, "command": command}));
        assert!(socket.next("reply")["error"].is_null());
    }
    let kill = format!("kill -TERM {}", club.process.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    for socket in &mut sockets {
        assert_eq!(socket.next("dismissed")["error"]["message"], "the club is stopping");
        assert!(socket.0.read().unwrap().is_close());
    }
    assert!(club.process.wait().unwrap().success());
    assert!(!club.folder.path().join("club.db-wal").exists());
    assert!(
        club.log().ends_with("INFO stopped\n") && !club.log().contains("ERROR"),
        "{}",
        club.log()
    );

    club.restart();
    let game = club.look(&black, &table);
    assert_eq!((&game["status"], &game["moves"]), (&json!("paused"), &json!(["h8", "h9", "j8"])));
}

#[cfg(unix)]
#[test]
fn a_closed_terminal_stops_the_club_cleanly_unless_it_runs_under_nohup() {
    use std::process::Command;
    let hang_up = |club: &Club| {
        Command::new("sh").args(["-c", &format!("kill -HUP {}", club.process.id())]).status()
    };
    let detached = Club::start_as(Command::new("nohup").arg(env!("CARGO_BIN_EXE_qishe")));
    hang_up(&detached).unwrap();

    // These tests may be under nohup themselves.
    let script = "$SIG{HUP} = 'DEFAULT'; exec @ARGV";
    let mut club =
        Club::start_as(Command::new("perl").args(["-e", script, env!("CARGO_BIN_EXE_qishe")]));
    hang_up(&club).unwrap();
    assert!(club.process.wait().unwrap().success() && club.log().ends_with("INFO stopped\n"));
    assert!(!club.folder.path().join("club.db-wal").exists());
    detached.guest();
    assert!(!detached.log().contains("stopping"));
}

#[test]
fn every_page_is_the_app_under_a_strict_policy() {
    let club = Club::start();
    for path in ["/", "/t/anything", "/rules/gomoku"] {
        let page = club.get(&NOBODY, path);
        assert!(
            page.headers["content-security-policy"].as_bytes().starts_with(b"default-src 'self'")
        );
        assert!(page.ok().as_str().unwrap().contains("<script"));
    }
    assert_eq!(club.get(&NOBODY, "/assets/gone.js").refusal(), "404 not_found");
    assert!(club.get(&NOBODY, "/app/qr?text=x").ok().as_str().unwrap().contains("<svg"));
    assert_eq!(club.get(&NOBODY, "/app/me").ok()["loopback_only"], true);
}

#[test]
fn a_guests_cookie_is_hidden_from_scripts_outlasts_a_restart_and_is_each_clubs_own() {
    let mut clubs = [Club::start(), Club::start()];
    let guests = clubs.each_ref().map(|club| club.post(&NOBODY, "/api/v1/guests", json!({})));
    let cookies = guests.each_ref().map(|guest| guest.headers["set-cookie"].to_str().unwrap());
    assert!(cookies[0].contains("HttpOnly") && cookies[0].contains("SameSite=Lax"));
    let both = cookies.map(|cookie| cookie.split(';').next().unwrap()).join("; ");
    clubs[0].crash_and_restart();
    for (club, guest) in clubs.iter().zip(&guests) {
        let me = club.call("GET", "/app/me", &[("cookie", &both)], "").ok();
        assert_eq!(me["user"]["name"], guest.json["name"]);
    }
}

#[test]
fn the_description_has_every_route_reason_and_code_and_no_loose_reference() {
    let club = Club::start();
    club.get(&NOBODY, "/api/v1/health").ok();
    let description = club.get(&NOBODY, "/api/v1/openapi.json").ok();
    for path in ["health", "openapi.json", "guests", "judge", "tables", "tables/{id}/commands"] {
        assert!(description["paths"][format!("/api/v1/{path}")].is_object(), "{path}");
    }
    let text = description.to_string();
    assert!(!text.contains("/app/") && !text.contains("Dossier"), "internal routes are published");
    for word in ["stale_step", "too_large", "perpetual_chase", "horse_leg"] {
        assert!(text.contains(word), "{word}");
    }
    for reference in text.split("\"#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}
