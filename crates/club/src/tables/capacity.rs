//! Whether the club has room for another game. Running games are never refused anything for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_table::{Status, TableId, UserId};
use tokio::time::{Instant, sleep};

use crate::shares::{Caps, Share, Shares};
use crate::tables::Tables;
use crate::{ClubCode, Error};

const REVIEW_EVERY: Duration = Duration::from_secs(1);

/// One game in so many is kept for members, and one address may have as many.
const PARTS: u64 = 10;
const FEWEST_GAMES_FOR_AN_ADDRESS: u64 = 256;

/// With this many tables waiting for a search, no more are opened against the computer.
const WAITING_SEARCHES: Caps = Caps { person: 200, address: 200, guests: 1_000, all: 2_000 };

/// A new table is loaded, and so has a card, well within this time.
const LOADED_WITHIN: Duration = Duration::from_secs(5);

/// The club is overloaded when its commands wait this long on average.
const LONGEST_MEAN_WAIT: Duration = Duration::from_millis(250);

/// A few slow commands tell of a slow disk, which refusing games would not help.
const FEWEST_COMMANDS: u64 = 200;

pub(super) struct Capacity {
    most_games: usize,
    pub(crate) delays: CommandDelays,
    games: Shares,
    /// The running games that were opened on this node, each with when.
    counted: Mutex<HashMap<TableId, (Instant, Share)>>,
}

impl Capacity {
    pub(crate) fn new(most_games: usize) -> Capacity {
        let (delays, counted) = Default::default();
        Capacity { most_games, delays, games: Shares::new("running games", Caps::NONE), counted }
    }
}

/// How long commands have lately waited to be decided and stored.
#[derive(Default)]
pub(crate) struct CommandDelays {
    commands: AtomicU64,
    waited_micros: AtomicU64,
    is_overloaded: AtomicBool,
}

impl CommandDelays {
    pub(crate) fn note(&self, waited: Duration) {
        self.commands.fetch_add(1, Relaxed);
        self.waited_micros.fetch_add(waited.as_micros() as u64, Relaxed);
    }

    fn review(&self) {
        let (commands, waited) =
            (self.commands.swap(0, Relaxed), self.waited_micros.swap(0, Relaxed));
        let is_overloaded = commands >= FEWEST_COMMANDS
            && Duration::from_micros(waited / commands) > LONGEST_MEAN_WAIT;
        if !self.is_overloaded.swap(is_overloaded, Relaxed) && is_overloaded {
            tracing::warn!(commands, "moves are waiting too long, so new games are refused");
        }
    }
}

impl Tables {
    pub(crate) async fn watch_capacity(self: Arc<Self>) {
        loop {
            sleep(REVIEW_EVERY).await;
            self.capacity.delays.review();
            let (now, index) = (Instant::now(), self.index.lock());
            self.capacity.counted.lock().retain(|&table, (opened, _)| match index.card(table) {
                Some((card, _)) => card.status != Status::Over,
                None => now < *opened + LOADED_WITHIN,
            });
        }
    }

    pub(crate) fn count_game(&self, table: TableId, opener: UserId) {
        let share = self.capacity.games.count(self.accounts.claimant(opener), 1);
        self.capacity.counted.lock().insert(table, (Instant::now(), share));
    }

    pub(crate) fn require_capacity(&self, user: UserId, with_computer: bool) -> Result<(), Error> {
        let (who, Capacity { delays, games, .. }) = (self.accounts.claimant(user), &self.capacity);
        let most = self.capacity.most_games.saturating_mul(self.cluster.nodes()) as u64;
        let (running, part) = (self.index.lock().games() as u64, most / PARTS);
        let has_room = match who.origin.is_member {
            // Guests can wake old games, which nobody refuses, until the club is more than full.
            true => running < most || games.held_by_members() < part,
            false => running < most - part,
        };
        if !has_room {
            let why = "the club holds as many games as it may; try again later";
            return Err(ClubCode::Busy.because(why));
        }
        let address = part.max(FEWEST_GAMES_FOR_AN_ADDRESS);
        games.require_under(who, Caps { address, ..Caps::NONE })?;
        if with_computer {
            self.workers.searches.queue.waiting.require_under(who, WAITING_SEARCHES)?;
        }
        if delays.is_overloaded.load(Relaxed) { Err(ClubCode::Busy.into()) } else { Ok(()) }
    }
}

#[test]
fn only_many_slow_commands_are_an_overload_and_it_passes_with_them() {
    let delays = CommandDelays::default();
    let after = |commands, millis| {
        (0..commands).for_each(|_| delays.note(Duration::from_millis(millis)));
        delays.review();
        delays.is_overloaded.load(Relaxed)
    };
    let verdicts = [after(5, 900), after(5_000, 20), after(5_000, 900), after(0, 0)];
    assert_eq!(verdicts, [false, false, true, false]);
}
