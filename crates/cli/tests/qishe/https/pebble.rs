//! An ACME authority of the test's own, with a name server that leads every name to loopback.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use qishe_load::free_port;
use serde_json::json;
use tempfile::TempDir;

use super::browser::{Browser, ask};
use super::{Pair, eventually};
use crate::club::qishe;

pub(super) struct Pebble {
    /// Where it looks for the answers to its challenges, in place of 443 and 80.
    pub(super) tls_port: u16,
    pub(super) http_port: u16,
    /// What signs its certificates, as PEM.
    pub(super) root: String,
    port: u16,
    folder: TempDir,
    processes: Vec<Child>,
}

impl Pebble {
    /// Its certificates last for `seconds`. `None` if the test is to be skipped.
    pub(super) fn start(seconds: u32) -> Option<Pebble> {
        if Command::new("pebble").arg("-h").output().is_err() {
            assert!(std::env::var_os("CI").is_none(), "CI needs pebble");
            let _ = writeln!(std::io::stderr(), "skipped: scripts/test installs pebble");
            return None;
        }
        let [port, management, dns, tls_port, http_port] = [(); 5].map(|()| free_port().unwrap());
        let (folder, own) = (tempfile::tempdir().unwrap(), Pair::new(&["127.0.0.1"]));
        own.write_to(folder.path());
        let at = |port: u16| format!("127.0.0.1:{port}");
        let config = json!({"pebble": {
            "listenAddress": at(port), "managementListenAddress": at(management),
            "certificate": "cert.pem", "privateKey": "key.pem",
            "tlsPort": tls_port, "httpPort": http_port, "certificateValidityPeriod": seconds,
        }});
        fs::write(folder.path().join("pebble.json"), config.to_string()).unwrap();

        let (root, processes) = (String::new(), Vec::new());
        let mut pebble = Pebble { tls_port, http_port, root, port, folder, processes };
        pebble.run(
            Command::new("pebble-challtestsrv")
                .args(["-dns01", &at(dns), "-management", &at(0)])
                .args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]),
        );
        pebble.run(
            Command::new("pebble")
                .args(["-config", "pebble.json", "-dnsserver", &at(dns)])
                .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
                .env_remove("PEBBLE_VA_ALWAYS_VALID"),
        );
        for port in [dns, port, management] {
            eventually(|| TcpStream::connect(at(port)).ok());
        }
        let stream = Browser::new("127.0.0.1", management, &own.certificate).connect().unwrap();
        let answer = ask(stream, "GET /roots/0 HTTP/1.0", "");
        pebble.root = answer.split_once("\r\n\r\n").unwrap().1.to_owned();
        Some(pebble)
    }

    fn run(&mut self, command: &mut Command) {
        command.current_dir(self.folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        self.processes.push(command.spawn().unwrap());
    }

    /// `qishe serve` for `domain`, which asks and trusts this authority alone.
    pub(super) fn serve(&self, domain: &str, listen: &str, http_port: u16) -> Command {
        let mut serve = qishe();
        serve.args(["serve", "--acme-directory", &format!("https://127.0.0.1:{}/dir", self.port)]);
        serve.args(["--domain", domain, "--listen", listen, "--http-port", &http_port.to_string()]);
        serve.env("SSL_CERT_FILE", self.folder.path().join("cert.pem")).env_remove("SSL_CERT_DIR");
        serve
    }

    pub(super) fn stop(&mut self) {
        for mut process in self.processes.drain(..) {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

impl Drop for Pebble {
    fn drop(&mut self) {
        self.stop();
    }
}
