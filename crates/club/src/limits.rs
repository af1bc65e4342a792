//! How often things may be done. The limits by address are sized for a whole class behind one router.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use moka::future::Cache;
use qishe_store::User;
use qishe_table::{TableId, UserId};
use tokio::sync::{Mutex, MutexGuard};

use crate::shares::Origin;
use crate::{ClubCode, Error};
use qishe_wire::too_fast;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

const LOGIN_WINDOW: Duration = Duration::from_secs(5 * 60);
const LOGINS_FROM_ONE_ADDRESS: u32 = 10;
const LOGINS_FROM_ANYWHERE: u32 = 100;

/// `burst` at once, and then `per_minute`.
fn quota(burst: u32, per_minute: u32) -> Quota {
    let nonzero = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(nonzero(per_minute)).allow_burst(nonzero(burst))
}

/// Sizes are counted in units of so many bytes.
const UNIT_BYTES: usize = 256;

/// `burst` MiB at once, and then so many more in each `period`.
fn mebibytes(burst: u32, more: u32, period: Duration) -> Quota {
    let units = |mebibytes: u32| mebibytes * ((1 << 20) / UNIT_BYTES as u32);
    let steady = Quota::with_period(period / units(more)).unwrap_or(quota(1, 1));
    steady.allow_burst(NonZeroU32::new(units(burst)).unwrap_or(NonZeroU32::MIN))
}

pub(crate) struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    what: &'static str,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(what: &'static str, quota: Quota) -> Rate<K> {
        Rate { limiter: RateLimiter::keyed(quota), what }
    }

    pub(crate) fn spend(&self, key: K) -> Result<(), Error> {
        self.limiter.check_key(&key).map_err(|_| too_fast(self.what))
    }

    pub(crate) fn spend_bytes(&self, key: K, bytes: usize) -> Result<(), Error> {
        let units = NonZeroU32::MIN.saturating_add((bytes / UNIT_BYTES) as u32);
        match self.limiter.check_key_n(&key, units) {
            Ok(Ok(())) => Ok(()),
            _ => Err(too_fast(self.what)),
        }
    }
}

fn login_key(user: &User, from: Option<IpAddr>) -> (String, Option<IpAddr>) {
    (user.password_hash.clone().unwrap_or_default(), from)
}

pub(crate) struct Limits {
    pub(crate) newcomers: Rate<IpAddr>,
    pub(crate) writes: Rate<UserId>,
    pub(crate) chat: Rate<UserId>,
    /// Every line goes to everyone in its room, so a crowd must not all speak at once.
    pub(crate) room_chat: Rate<Option<TableId>>,
    pub(crate) challenges: Rate<UserId>,
    pub(crate) friend_requests: Rate<UserId>,
    pub(crate) seats: Rate<UserId>,
    pub(crate) renames: Rate<UserId>,
    pub(crate) class_codes: Rate<UserId>,
    /// What games, chat, reviews and new accounts add to the database.
    pub(crate) own_growth: Rate<UserId>,
    pub(crate) growth: Rate<Origin>,
    /// The answers that are stored for repeats: long ones that are kept whole, and short ones.
    pub(crate) own_long_answers: Rate<UserId>,
    pub(crate) long_answers: Rate<Origin>,
    pub(crate) short_answers: Rate<Origin>,
    /// The snapshots of very long games, each of which goes to everyone who watches.
    pub(crate) long_messages: Rate<Origin>,
    /// Each leaves a token and an entry in the journal.
    pub(crate) sessions: Rate<UserId>,
    /// Logins that cannot succeed: the name is unknown, or locked.
    pub(crate) futile_logins: Rate<IpAddr>,
    /// Tries at a password since the last success, from each address and from all. It is known by
    /// its hash, so a new password starts afresh.
    logins: Cache<(String, Option<IpAddr>), u32>,
    turns: ([Mutex<()>; 256], RandomState),
}

impl Limits {
    pub(crate) fn new() -> Limits {
        Limits {
            newcomers: Rate::new("new people from this address", quota(500, 120)),
            writes: Rate::new("requests", quota(1_000, 12_000)),
            chat: Rate::new("chat lines", quota(20, 60)),
            room_chat: Rate::new("lines in this room", quota(300, 300)),
            challenges: Rate::new("challenges", quota(10, 6)),
            friend_requests: Rate::new("requests to be friends", quota(60, 6)),
            seats: Rate::new("seats taken", quota(200, 60)),
            renames: Rate::new("changes of name", quota(10, 1)),
            class_codes: Rate::new("codes tried", quota(10, 2)),
            own_growth: Rate::new("games and lines", mebibytes(32, 128, DAY)),
            growth: Rate::new("games and lines from this address", mebibytes(256, 512, DAY)),
            own_long_answers: Rate::new("stored answers", mebibytes(1, 8, DAY)),
            long_answers: Rate::new("stored answers", mebibytes(16, 64, DAY)),
            short_answers: Rate::new("stored answers", mebibytes(16, 64, DAY)),
            long_messages: Rate::new("long snapshots", mebibytes(32, 16, Duration::from_secs(1))),
            sessions: Rate::new("logins", quota(100, 6)),
            futile_logins: Rate::new("failed logins", quota(100, 30)),
            turns: (std::array::from_fn(|_| Mutex::default()), RandomState::new()),
            logins: Cache::builder().max_capacity(100_000).time_to_live(LOGIN_WINDOW).build(),
        }
    }

    /// Held from checking one of a person's caps until the write that counts against it.
    pub(crate) async fn one_at_a_time(&self, user: UserId) -> MutexGuard<'_, ()> {
        let (locks, hasher) = &self.turns;
        locks[hasher.hash_one(user) as usize % locks.len()].lock().await
    }

    pub(crate) fn for_socket() -> DefaultDirectRateLimiter {
        RateLimiter::direct(quota(300, 6_000))
    }

    /// Counts a try before the password is checked, so that tries sent together all count. Only
    /// the name is locked, never the address: one pupil's guessing must not shut out the class.
    pub(crate) async fn try_login(&self, user: &User, address: IpAddr) -> Result<(), Error> {
        for (from, most) in [(Some(address), LOGINS_FROM_ONE_ADDRESS), (None, LOGINS_FROM_ANYWHERE)]
        {
            let key = login_key(user, from);
            let is_locked = self.logins.get(&key).await.is_some_and(|tries| tries >= most);
            let count =
                async |old: Option<moka::Entry<_, u32>>| old.map_or(0, |old| *old.value()) + 1;
            if is_locked || *self.logins.entry(key).and_upsert_with(count).await.value() > most {
                return Err(ClubCode::TooManyLogins.into());
            }
        }
        Ok(())
    }

    pub(crate) async fn forgive_logins(&self, user: &User, address: IpAddr) {
        for from in [Some(address), None] {
            self.logins.invalidate(&login_key(user, from)).await;
        }
    }

    pub(crate) fn forget_idle(&self) {
        self.room_chat.limiter.retain_recent();
        self.newcomers.limiter.retain_recent();
        self.friend_requests.limiter.retain_recent();
        self.futile_logins.limiter.retain_recent();
        for rate in [&self.writes, &self.chat, &self.challenges, &self.renames, &self.class_codes] {
            rate.limiter.retain_recent();
        }
        for rate in [&self.seats, &self.own_growth, &self.own_long_answers, &self.sessions] {
            rate.limiter.retain_recent();
        }
        for rate in [&self.growth, &self.long_answers, &self.short_answers, &self.long_messages] {
            rate.limiter.retain_recent();
        }
    }
}
