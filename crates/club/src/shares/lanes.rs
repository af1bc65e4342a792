//! The queues that every request goes through before it loads anything, and the threads that keep
//! other work off those of play.

use std::num::NonZero;
use std::pin::pin;
use std::time::Duration;
use std::{io, thread};

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::time::timeout;

use super::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::Error;

const MIB: u64 = 1 << 20;

const PLAY_AT_ONCE: Caps = Caps { person: 4, address: 8, guests: 1_024, all: 2_048 };
const LIGHT_AT_ONCE: Caps = Caps { person: 2, address: 4, guests: 24, all: 32 };

/// A large record takes a good part of a second to check, and tens of megabytes meanwhile.
const HEAVY_AT_ONCE: Caps = Caps { person: 1, address: 2, guests: 2, all: 4 };

const WAITING: Caps = Caps { person: 128, address: 512, guests: 1_536, all: 2_048 };
const WAITING_TO_PLAY: Caps = Caps { person: 128, address: 1_024, guests: 16_384, all: 32_768 };

const BUFFERED_BYTES: Caps =
    Caps { person: 32 * MIB, address: 48 * MIB, guests: 96 * MIB, all: 192 * MIB };

/// Sockets, and the tables that they watch, each counted as one.
const WATCHES: Caps = Caps { person: 2_000, address: 12_000, guests: 64_000, all: 80_000 };

/// Of those, and of places in each queue: enough to go on with a game, whatever a crowd has taken.
const ASSURED: u64 = 4;

/// What takes longer than this is waiting for a disk or another node, and leaves the threads free.
const TURN_AT_PLAY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Commands and looks at a table.
    Play,
    /// A few small queries.
    Light,
    /// Work that grows with a record, a line or the library.
    Heavy,
}

pub struct Lanes {
    queues: [FairQueue; 3],
    buffers: Shares,
    pub(crate) watches: Shares,
    /// The runtime that the club was opened on.
    pub(crate) play: Handle,
    background: Background,
}

/// A runtime may not be dropped in the ordinary way from inside another.
struct Background(Handle, Option<Runtime>);

impl Drop for Background {
    fn drop(&mut self) {
        self.1.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

impl Lanes {
    pub(crate) fn start() -> io::Result<Lanes> {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).clamp(2, 4);
        let mut builder = Builder::new_multi_thread();
        let runtime =
            builder.worker_threads(threads).thread_name("background").enable_all().build()?;
        let caps =
            [(PLAY_AT_ONCE, WAITING_TO_PLAY), (LIGHT_AT_ONCE, WAITING), (HEAVY_AT_ONCE, WAITING)];
        Ok(Lanes {
            queues: caps.map(|(at_once, waiting)| {
                FairQueue::new("requests", at_once, waiting).assuring(ASSURED)
            }),
            buffers: Shares::new("large requests and answers", BUFFERED_BYTES),
            watches: Shares::new("sockets and watched tables", WATCHES).assuring(ASSURED),
            play: Handle::current(),
            background: Background(runtime.handle().clone(), Some(runtime)),
        })
    }

    /// Where all work but play is done.
    pub fn background(&self) -> &Handle {
        &self.background.0
    }

    pub async fn permit(&self, lane: Lane, who: Claimant) -> Result<Permit, Error> {
        self.queues[lane as usize].permit(who).await
    }

    /// Does `work` on the threads of play, once it is the claimant's turn.
    pub async fn in_turn<T>(
        &self,
        who: Claimant,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let (permit, mut work) = (self.permit(Lane::Play, who).await?, pin!(work));
        if let Ok(done) = timeout(TURN_AT_PLAY, &mut work).await {
            return done;
        }
        drop(permit);
        work.await
    }

    /// Memory for a request that is still arriving, or an answer that is not yet read.
    pub fn buffer(&self, who: Claimant, bytes: usize) -> Result<Share, Error> {
        self.buffers.take(who, bytes as u64)
    }
}
