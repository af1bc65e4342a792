//! A child process as lines in and lines out. Threads do the reading and writing, so that nothing
//! the child does or fails to do can block its owner.

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use crate::lines::lines;

/// A child that writes more than this while nobody listens is made to wait.
const LINES_HELD: usize = 256;

/// How long a child has to end by itself.
const GRACE: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    /// The last line on its standard error.
    complaint: Arc<Mutex<String>>,
    _group: Group,
}

/// The process has ended, or closed its output.
pub(super) struct Gone;

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Process> {
        let ((stdin, mut to_child), (from_child, stdout)) = (io::pipe()?, io::pipe()?);
        let (errors, stderr) = io::pipe()?;
        let (input, to_write) = mpsc::channel::<String>();
        let (heard, output) = mpsc::sync_channel(LINES_HELD);
        let complaint = Arc::<Mutex<String>>::default();
        let last_complaint = complaint.clone();
        attend(move || {
            let _ = to_write.iter().try_for_each(|text| to_child.write_all(text.as_bytes()));
        })?;
        attend(move || drop(lines(from_child).try_for_each(|line| heard.send(line))))?;
        attend(move || {
            for line in lines(errors) {
                let _ = last_complaint.lock().map(|mut last| *last = line);
            }
        })?;
        let _group = Group::around(&mut command)?;
        let child = command.stdin(stdin).stdout(stdout).stderr(Stdio::from(stderr)).spawn()?;
        Ok(Process { child, input, output, complaint, _group })
    }

    /// A child that has gone shows as [`Gone`] when it is next listened to.
    pub(super) fn send(&self, lines: &[impl AsRef<str>]) {
        let _ = self.input.send(lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect());
    }

    /// Drops what the child has said unasked.
    pub(super) fn discard_output(&self) {
        self.output.try_iter().take(2 * LINES_HELD).for_each(drop);
    }

    /// The next line, if it comes within `wait`.
    pub(super) fn listen(&self, wait: Duration) -> Result<Option<String>, Gone> {
        match self.output.recv_timeout(wait) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Gone),
        }
    }

    /// How a process that is [`Gone`] went.
    pub(super) fn exit_description(&mut self) -> String {
        let end = self.wait_briefly().map(|status| format!("it ended with {status}"));
        let end = end.unwrap_or_else(|| "it closed its output".to_owned());
        match self.complaint.lock().as_deref() {
            Ok(complaint) if !complaint.is_empty() => format!("{end}, saying {complaint:?}"),
            _ => end,
        }
    }

    pub(super) fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(5));
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
        }
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Each of these threads ends when its pipe or channel closes.
fn attend(stream: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name("engine stream".into()).stack_size(128 << 10).spawn(stream)?;
    Ok(())
}
