//! What a club says at its start about HTTPS that cannot work, or that it lacks.

use std::fs;
use std::net::TcpListener;

use tempfile::tempdir;

use super::{Pair, start};
use crate::club::{complaint, qishe};

#[test]
fn https_that_cannot_work_is_refused_with_the_cause() {
    let (folder, taken) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (data, taken) = (folder.path().to_str().unwrap(), taken.local_addr().unwrap());
    Pair::new(&["club.test"]).write_to(folder.path());
    fs::write(folder.path().join("other.pem"), Pair::new(&["club.test"]).key).unwrap();
    let [cert, key, other, none] =
        ["cert", "key", "other", "none"].map(|name| format!("{data}/{name}.pem"));
    let (directory, port) = (format!("https://{taken}/dir"), taken.port().to_string());
    let refused = |flags: &[&str], cause: &str| {
        let serve = ["serve", "--no-open", "--listen", "127.0.0.1:0", "--data", data];
        let line = complaint(&[&serve, flags].concat());
        assert!(line.contains(cause), "{line}");
    };
    refused(&["--tls-cert", &cert], "need each other");
    refused(&["--tls-cert", &none, "--tls-key", &key], "cannot read");
    refused(&["--tls-cert", &key, "--tls-key", &cert], "no certificate");
    refused(&["--tls-cert", &cert, "--tls-key", &cert], "no whole private key");
    refused(&["--tls-cert", &cert, "--tls-key", &other], "not the certificate's");
    refused(&["--tls-cert", &cert, "--tls-key", &key, "--http-port", &port], "--http-port PORT");
    refused(&["--http-port", "0"], "needs --domain or --tls-cert");
    refused(&["--acme-directory", &directory], "needs --domain");
    refused(&["--acme-directory", &format!("http://{taken}/dir")], "https://HOST/PATH");

    let with_domain = |domain: &str, flags: &[&str], cause: &str| {
        refused(&[&["--acme-directory", &directory, "--domain", domain], flags].concat(), cause);
    };
    with_domain("club.test/qishe", &[], "under a path");
    with_domain("*.club.test", &[], "one domain name");
    with_domain("127.0.0.1", &[], "not an IP address");
    with_domain("club.test", &["--tls-cert", &cert, "--tls-key", &key], "only one of them");
    let (database, nats) = (format!("postgres://{taken}/club"), format!("nats://{taken}"));
    with_domain("club.test", &["--database", &database, "--nats", &nats], "another node");

    let config = format!("acme_directory = '{directory}'\ndomain = 'two words'");
    fs::write(folder.path().join("qishe.toml"), config).unwrap();
    refused(&[], "qishe.toml, line 2: expected one domain name");
    assert!(!folder.path().join("club.db").exists());
}

#[test]
fn a_club_that_the_network_reaches_in_the_clear_says_so_once() {
    for (flags, times) in
        [(&["--lan"][..], 1), (&[], 0), (&["--lan", "--trusted-proxy", "127.0.0.1"], 0)]
    {
        let mut serve = qishe();
        let (club, _) =
            start(serve.args(["serve", "--listen", "0"]).args(flags), tempdir().unwrap());
        club.guest();
        assert_eq!(club.log().matches("in the clear").count(), times, "{flags:?}");
    }
}
