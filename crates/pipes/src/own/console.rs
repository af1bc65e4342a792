//! An engine's two streams. A thread reads ahead, so that a search can look for commands as it goes.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Instant;

use crate::lines::lines;

/// A script that is further ahead than this is made to wait.
const COMMANDS_HELD: usize = 1024;

pub(super) struct Console<O> {
    input: Receiver<(O, Instant)>,
    /// Commands that have been read and not yet obeyed, each with when it came.
    pub(super) waiting: VecDeque<(O, Instant)>,
    output: Box<dyn Write>,
    has_ended: bool,
    failure: Option<io::Error>,
}

impl<O: Send + 'static> Console<O> {
    /// `read` is given each line, and returns the command that the line completes.
    pub(super) fn open(
        input: impl Read + Send + 'static,
        output: impl Write + 'static,
        mut read: impl FnMut(&str) -> Option<O> + Send + 'static,
    ) -> io::Result<Console<O>> {
        let (sender, commands) = mpsc::sync_channel(COMMANDS_HELD);
        thread::Builder::new().name("commands".into()).spawn(move || {
            let mut commands = lines(input).filter_map(|line| read(&line));
            let _ = commands.try_for_each(|command| sender.send((command, Instant::now())));
        })?;
        let (waiting, output) = (VecDeque::new(), Box::new(output));
        Ok(Console { input: commands, waiting, output, has_ended: false, failure: None })
    }

    /// Waits for the next command. `None` when there will be no more, or nobody is listening.
    pub(super) fn next(&mut self) -> Option<(O, Instant)> {
        if self.is_unheard() {
            return None;
        }
        self.waiting.pop_front().or_else(|| self.input.recv().ok())
    }

    /// Adds what has come to `waiting`, and says whether there is news. It never blocks.
    pub(super) fn collect(&mut self) -> bool {
        let before = (self.waiting.len(), self.has_ended);
        while !self.has_ended && self.waiting.len() < COMMANDS_HELD {
            match self.input.try_recv() {
                Ok(command) => self.waiting.push_back(command),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.has_ended = true,
            }
        }
        before != (self.waiting.len(), self.has_ended)
    }

    /// Blocks until one more command is `waiting`, or the input has ended.
    pub(super) fn await_news(&mut self) {
        match self.input.recv() {
            Ok(command) => self.waiting.push_back(command),
            Err(_) => self.has_ended = true,
        }
    }

    /// Whether no further command can be collected, so that none can end a search.
    pub(super) fn is_input_closed(&self) -> bool {
        self.has_ended || self.waiting.len() >= COMMANDS_HELD
    }

    /// Whether the output has failed.
    pub(super) fn is_unheard(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn say(&mut self, line: impl AsRef<str>) {
        let said = writeln!(self.output, "{}", line.as_ref()).and_then(|()| self.output.flush());
        self.failure = self.failure.take().or(said.err());
    }

    /// Reports the first failure to write.
    pub(super) fn close(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }
}
