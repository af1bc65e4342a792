//! A club in a process of the test's own, on loopback.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};

use qishe_harness::Client;
pub(crate) use qishe_harness::{Caller, NOBODY, PASSWORD, Reply, column, login};
use tempfile::{NamedTempFile, TempDir};

pub(crate) fn qishe() -> Command {
    let mut qishe = Command::new(env!("CARGO_BIN_EXE_qishe"));
    qishe.env_remove("QISHE_DATABASE").env_remove("QISHE_NATS").env("LANGUAGE", "en");
    qishe
}

/// Runs a command that must fail, and returns the one line that says why.
pub(crate) fn complaint(arguments: &[&str]) -> String {
    let output = qishe().args(arguments).output().unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {line}");
    assert_eq!((line.lines().count(), output.stdout.len()), (1, 0), "{arguments:?}: {line}");
    line
}

pub(crate) struct Club {
    pub(crate) client: Client,
    pub(crate) process: Child,
    pub(crate) folder: TempDir,
    pub(crate) log: NamedTempFile,
}

impl Deref for Club {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

fn spawn(qishe: &mut Command, folder: &TempDir, log: &NamedTempFile) -> (Child, String) {
    let mut process = qishe
        .args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data"])
        .arg(folder.path())
        .stdout(Stdio::piped())
        .stderr(log.as_file().try_clone().unwrap())
        .spawn()
        .unwrap();
    let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (process, url.strip_prefix("http://").unwrap().to_owned())
}

impl Club {
    pub(crate) fn start() -> Club {
        Club::start_in(tempfile::tempdir().unwrap())
    }

    /// With `text` as its configuration file.
    pub(crate) fn configured(text: &str) -> Club {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("qishe.toml"), text).unwrap();
        Club::start_in(folder)
    }

    pub(crate) fn start_in(folder: TempDir) -> Club {
        Club::start_with(&mut qishe(), folder)
    }

    /// With `command` in place of a plain `qishe`.
    pub(crate) fn start_as(command: &mut Command) -> Club {
        Club::start_with(command, tempfile::tempdir().unwrap())
    }

    fn start_with(command: &mut Command, folder: TempDir) -> Club {
        let log = NamedTempFile::new().unwrap();
        let (process, address) = spawn(command, &folder, &log);
        Club { client: Client { address }, process, folder, log }
    }

    /// As by `kill -9`.
    pub(crate) fn crash(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub(crate) fn restart(&mut self) {
        (self.process, self.client.address) = spawn(&mut qishe(), &self.folder, &self.log);
    }

    pub(crate) fn crash_and_restart(&mut self) {
        self.crash();
        self.restart();
    }

    /// All that it has written to standard error.
    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// What `qishe admin` prints for this club.
    pub(crate) fn admin_command(&self, arguments: &[&str]) -> String {
        let output =
            qishe().arg("admin").args(arguments).arg("--data").arg(self.folder.path()).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    }

    pub(crate) fn admin(&self) -> Caller {
        self.claim(&self.admin_command(&[]))
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
