//! The way out of every parser: numbers a file's games, has them judged, and hands them over.

use std::io::{self, Read};
use std::ops::ControlFlow;

use qishe_rules::GameKind;

use super::draft::Draft;
use super::judge::{self, Judged};
use super::{Imported, extension, unsupported};
use crate::problem::Fault;
use crate::{Cause, Problem};

/// A file with one of these endings is meant as a record, so it is not passed over as a stray.
const RECORD_ENDINGS: [&str; 15] = [
    "pgn", "xqf", "cbr", "cbl", "cbf", "pfc", "wxf", "fen", "psq", "sgf", "pos", "rif", "ggf",
    "wtb", "obf",
];

pub(super) type Sink<'a> = &'a mut dyn FnMut(Result<Imported, Problem>) -> ControlFlow<()>;

/// Why the rest of a file is not read.
pub(super) enum Stop {
    Fault(Fault),
    /// The caller has had enough.
    Asked,
}

impl<T: Into<Fault>> From<T> for Stop {
    fn from(fault: T) -> Stop {
        Stop::Fault(fault.into())
    }
}

pub(super) struct Games<'a> {
    file: &'a str,
    /// The game that the caller asked for.
    pub(super) wanted: Option<GameKind>,
    count: usize,
    /// Whether the file has served a purpose other than holding games.
    pub(super) served: bool,
    pub(super) sink: Sink<'a>,
}

impl<'a> Games<'a> {
    pub(super) fn new(file: &'a str, wanted: Option<GameKind>, sink: Sink<'a>) -> Games<'a> {
        Games { file, wanted, count: 0, served: false, sink }
    }

    pub(super) fn file(&self) -> &'a str {
        self.file
    }

    pub(super) fn give(&mut self, draft: Result<Draft<'_>, Fault>) -> Result<(), Stop> {
        self.give_judged(draft.and_then(|draft| judge::judge(&draft)))
    }

    pub(super) fn give_judged(&mut self, judged: Judged) -> Result<(), Stop> {
        self.count += 1;
        let (file, game) = (self.file, self.count);
        let place = |fault: Fault| fault.in_file(file, Some(game));
        let judged = judged.and_then(|it| Ok(it.0.check_limits().map(|()| it)?));
        let outcome = match judged {
            Ok((record, _)) if self.wanted.is_some_and(|wanted| wanted != record.game()) => {
                Err(place(Cause::OtherGame.about(record.game().name())))
            }
            Ok((record, warnings)) => {
                let warnings = warnings.into_iter().map(place).collect();
                Ok(Imported { record, file: file.to_owned(), game, warnings })
            }
            Err(fault) => Err(place(fault)),
        };
        if (self.sink)(outcome).is_break() { Err(Stop::Asked) } else { Ok(()) }
    }

    pub(super) fn finish(self, outcome: Result<(), Stop>) -> ControlFlow<()> {
        let mut fault = match outcome {
            Ok(()) if self.count > 0 || self.served => return ControlFlow::Continue(()),
            Ok(()) => Cause::NotARecord.into(),
            Err(Stop::Asked) => return ControlFlow::Break(()),
            Err(Stop::Fault(fault)) => fault,
        };
        if fault.cause == Cause::NotARecord {
            let ending = extension(self.file);
            if RECORD_ENDINGS.contains(&&*ending) {
                fault.cause = Cause::Empty;
            }
            fault = unsupported::by_extension(&ending).unwrap_or(fault);
        }
        (self.sink)(Err(fault.in_file(self.file, None)))
    }
}

/// A source that fails with `cause` once more than a given number of bytes have come from it.
pub(super) struct LimitedReader<R> {
    source: R,
    left: u64,
    cause: Cause,
}

impl<R: Read> LimitedReader<R> {
    pub(super) fn new(source: R, limit: u64, cause: Cause) -> LimitedReader<R> {
        LimitedReader { source, left: limit, cause }
    }
}

impl<R: Read> Read for LimitedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let left = self.left.checked_sub(count as u64);
        self.left = left.ok_or_else(|| io::Error::other(self.cause.clone()))?;
        Ok(count)
    }
}
