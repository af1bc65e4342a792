//! Getting, keeping and renewing a certificate. The authority really checks each challenge.

use tempfile::tempdir;

use super::browser::{Browser, ask, header, plain};
use super::pebble::Pebble;
use super::{eventually, start};

const A_DAY: u32 = 86_400;

#[test]
fn a_club_gets_a_certificate_for_its_domain_and_keeps_it_over_a_restart() {
    let Some(mut pebble) = Pebble::start(A_DAY) else { return };
    let (name, port) = ("xn--fsqu00a.club.test", pebble.tls_port);
    let mut serves =
        [(); 2].map(|()| pebble.serve("https://例子.Club.test/", &port.to_string(), 0));
    let (club, printed) = start(&mut serves[0], tempdir().unwrap());
    assert_eq!(printed[0], format!("https://{name}:{port}"));
    assert!(club.admin_command(&[]).starts_with(&format!("{}/admin/claim#", printed[0])));

    // The first visitor is kept waiting until the certificate has come.
    let browser = Browser::new(name, port, &pebble.root);
    let certificate = browser.certificate().unwrap_or_else(|_| panic!("{}", club.log()));
    assert!(browser.get("/app/me").contains(r#""loopback_only":false"#));
    assert!(header(&browser.enter("https"), "set-cookie").unwrap().contains("Secure"));
    assert!(!club.log().contains("WARN") && !club.log().contains("ERROR"), "{}", club.log());

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let inside = |folder: std::path::PathBuf| folder.read_dir().unwrap().flatten();
        let authorities = inside(club.folder.path().join("acme"));
        let files = authorities.flat_map(|authority| inside(authority.path()));
        let modes = files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777);
        assert_eq!(modes.collect::<Vec<_>>(), [0o600; 2]);
    }

    pebble.stop();
    let (club, _) = start(&mut serves[1], club.into_folder());
    assert_eq!(browser.certificate().unwrap(), certificate);
    assert!(!club.log().contains("ERROR"), "{}", club.log());
}

#[test]
fn a_certificate_is_renewed_while_the_club_runs() {
    let Some(pebble) = Pebble::start(5) else { return };
    let listen = format!("127.0.0.1:{}", pebble.tls_port);
    let (_club, _) = start(&mut pebble.serve("club.test", &listen, 0), tempdir().unwrap());
    let browser = Browser::new("club.test", pebble.tls_port, &pebble.root);
    let first = eventually(|| browser.certificate().ok());
    eventually(|| browser.certificate().ok().filter(|next| *next != first));
}

#[test]
fn a_club_whose_tls_port_the_authority_cannot_reach_says_so_and_answers_on_the_other() {
    let Some(pebble) = Pebble::start(A_DAY) else { return };
    let mut serve = pebble.serve("club.test:443", "127.0.0.1:0", pebble.http_port);
    let (club, printed) = start(&mut serve, tempdir().unwrap());
    let failure = club.logged("cannot get a certificate");
    assert!(
        failure.contains("club.test:443") && failure.contains("Failed to connect"),
        "{failure}"
    );
    club.logged("got a certificate");
    let browser = Browser::new("club.test", club.port(), &pebble.root);
    assert!(browser.get("/app/me").contains(r#""loopback_only":true"#));

    assert_eq!(printed[0], "https://club.test");
    let answer = ask(plain(pebble.http_port), "GET /t/abc HTTP/1.1\r\nhost: club.test", "");
    assert_eq!(header(&answer, "location"), Some("https://club.test/t/abc"));
}

#[test]
fn an_authority_that_is_not_trusted_is_named_and_asked_ever_more_seldom() {
    let Some(pebble) = Pebble::start(A_DAY) else { return };
    let folder = tempdir().unwrap();
    super::Pair::new(&["other.test"]).write_to(folder.path());
    let mut serve = pebble.serve("club.test", "127.0.0.1:0", 0);
    let (club, _) = start(serve.env("SSL_CERT_FILE", folder.path().join("cert.pem")), folder);
    for wait in ["retry_in_seconds=2", "retry_in_seconds=10"] {
        let failure = club.logged(wait);
        assert!(failure.contains("invalid peer certificate"), "{failure}");
    }
}

#[cfg(unix)]
#[test]
fn a_club_in_postgresql_keeps_its_keys_in_its_folder() {
    let pebble = qishe_load::are_services_installed().then(|| Pebble::start(A_DAY));
    let Some(pebble) = pebble.flatten() else { return };
    let postgres = qishe_load::Postgres::start(&std::env::temp_dir(), false).unwrap();
    let mut serve = pebble.serve("club.test", &format!("127.0.0.1:{}", pebble.tls_port), 0);
    let (club, _) = start(serve.args(["--database", &postgres.url()]), tempdir().unwrap());
    let browser = Browser::new("club.test", pebble.tls_port, &pebble.root);
    assert!(browser.get("/api/v1/health").starts_with("HTTP/1.1 200"));
    let kept = club.folder.path().read_dir().unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(kept.collect::<Vec<_>>(), ["acme"]);
}
