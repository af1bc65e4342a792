//! HTTPS without a proxy. Whatever name a club has, it is called on loopback.

mod acme;
mod browser;
mod files;
mod pebble;
mod starting;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use qishe_harness::Client;
use tempfile::{NamedTempFile, TempDir};

use crate::club::Club;

const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it never came to that");
        sleep(Duration::from_millis(20));
    }
}

/// Runs `serve` on `folder`. Returns the club and all that it printed, which ends with the admin link.
fn start(serve: &mut Command, folder: TempDir) -> (Club, Vec<String>) {
    let log = NamedTempFile::new().unwrap();
    serve.args(["--no-open", "--data"]).arg(folder.path());
    let process = serve.stdout(Stdio::piped()).stderr(log.as_file().try_clone().unwrap()).spawn();
    let client = Client { address: String::new() };
    let mut club = Club { client, process: process.unwrap(), folder, log };
    let mut printed = Vec::new();
    for line in BufReader::new(club.process.stdout.take().unwrap()).lines() {
        printed.push(line.unwrap());
        if printed.last().unwrap().contains("/admin/claim#") {
            club.client.address = format!("127.0.0.1:{}", club.logged_port("address="));
            return (club, printed);
        }
    }
    panic!("{}", club.log());
}

impl Club {
    /// The first line of its log that holds `words`, once there is one.
    #[track_caller]
    fn logged(&self, words: &str) -> String {
        let is_it = |line: &&str| line.contains(words) && line.ends_with('\n');
        eventually(|| self.log().split_inclusive('\n').find(is_it).map(str::to_owned))
    }

    fn logged_port(&self, field: &str) -> u16 {
        let line = self.logged(field);
        let address = line.split_whitespace().find(|word| word.starts_with(field)).unwrap();
        address.trim_end_matches('"').rsplit(':').next().unwrap().parse().unwrap()
    }

    fn port(&self) -> u16 {
        self.logged_port("address=")
    }

    fn http_port(&self) -> u16 {
        self.logged_port("from=")
    }

    /// Kills it, and gives up its folder for another start.
    fn into_folder(mut self) -> TempDir {
        self.crash();
        std::mem::replace(&mut self.folder, tempfile::tempdir().unwrap())
    }
}

/// A certificate that signs itself, and its key, as PEM.
struct Pair {
    certificate: String,
    key: String,
}

impl Pair {
    fn new(names: &[&str]) -> Pair {
        let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
        let made = rcgen::generate_simple_self_signed(names).unwrap();
        Pair { certificate: made.cert.pem(), key: made.signing_key.serialize_pem() }
    }

    fn write_to(&self, folder: &Path) {
        fs::write(folder.join("cert.pem"), &self.certificate).unwrap();
        fs::write(folder.join("key.pem"), &self.key).unwrap();
    }
}
