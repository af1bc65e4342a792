//! Shares the spare cores among people's analyses and reviews, in short time slices.
//!
//! A search is suspended when its slice ends, at the point where it polls whether to stop. So it
//! loses nothing, and finds the same however busy the club is.

use std::sync::LazyLock;
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::shares::Claimant;

const SLICE: Duration = Duration::from_millis(20);

/// A low priority alone would leave a move that wakes on this core waiting for the scheduler's tick.
const YIELD_EVERY: Duration = Duration::from_millis(1);

/// How soon a search that waits for its turn notices that nobody wants it any more.
const LOOK_UP_EVERY: Duration = Duration::from_millis(200);

/// The cores are the process's, however many clubs it runs.
static SCHEDULER: LazyLock<Mutex<Scheduler<Thread>>> =
    LazyLock::new(|| Mutex::new(Scheduler::new(super::cores())));

/// Who is searching and who is waiting to. `S` names a search.
struct Scheduler<S> {
    cores: usize,
    /// By computers that are thinking about a move.
    claimed: usize,
    running: Vec<(Claimant, S)>,
    waiting: Vec<(Claimant, S)>,
}

impl<S> Scheduler<S> {
    fn new(cores: usize) -> Scheduler<S> {
        Scheduler { cores, claimed: 0, running: Vec::new(), waiting: Vec::new() }
    }

    /// One core is always left for the tables, unless there is no other. One search always runs, or
    /// a few games between computers would hold up everyone's study for as long as they lasted.
    fn room(&self) -> usize {
        self.cores.saturating_sub(self.claimed).clamp(1, self.cores.max(2) - 1)
    }

    /// Begins as many turns as there is room for, one for a person at most.
    fn admit(&mut self, wake: impl Fn(&S)) {
        while self.running.len() < self.room() {
            let is_idle = |user| self.running.iter().all(|(busy, _)| busy != user);
            let Some(next) = self.waiting.iter().position(|(user, _)| is_idle(user)) else { break };
            let next = self.waiting.remove(next);
            wake(&next.1);
            self.running.push(next);
        }
    }

    /// After a turn all of that person's searches go to the back, so having many gains nothing.
    fn remove(&mut self, is_it: impl Fn(&S) -> bool) {
        self.waiting.retain(|(_, search)| !is_it(search));
        if let Some(at) = self.running.iter().position(|(_, search)| is_it(search)) {
            let (served, _) = self.running.remove(at);
            self.waiting.sort_by_key(|(user, _)| user.likeness_to(served));
        }
    }
}

fn change(edit: impl FnOnce(&mut Scheduler<Thread>)) {
    let mut scheduler = SCHEDULER.lock();
    edit(&mut scheduler);
    scheduler.admit(Thread::unpark);
}

fn is_this(thread: &Thread) -> bool {
    thread.id() == thread::current().id()
}

/// Keeps study off one core, unless that is its last, until it is dropped.
pub(crate) struct Claim(());

/// For a computer that is about to think about a move.
pub(crate) fn claim_core() -> Claim {
    change(|scheduler| scheduler.claimed += 1);
    Claim(())
}

impl Drop for Claim {
    fn drop(&mut self) {
        change(|scheduler| scheduler.claimed -= 1);
    }
}

/// The calling thread's place in the scheduler.
pub(super) struct TimeSlices {
    user: Claimant,
    began: Option<Instant>,
    yielded: Instant,
}

impl TimeSlices {
    pub(super) fn new(user: Claimant) -> TimeSlices {
        TimeSlices { user, began: None, yielded: Instant::now() }
    }

    /// Returns at once during a turn, and otherwise when the next begins or it `is_called_off`.
    pub(super) fn take(&mut self, is_called_off: impl Fn() -> bool) {
        if self.yielded.elapsed() >= YIELD_EVERY {
            thread::yield_now();
            self.yielded = Instant::now();
        }
        let has_room = |scheduler: &Scheduler<Thread>| scheduler.running.len() <= scheduler.room();
        if self.began.is_some_and(|began| began.elapsed() < SLICE && has_room(&SCHEDULER.lock())) {
            return;
        }
        change(|scheduler| {
            scheduler.remove(is_this);
            scheduler.waiting.push((self.user, thread::current()));
        });
        while !SCHEDULER.lock().running.iter().any(|(_, thread)| is_this(thread)) {
            if is_called_off() {
                return self.give_up();
            }
            thread::park_timeout(LOOK_UP_EVERY);
        }
        self.began = Some(Instant::now());
    }

    /// For a thread that is about to wait for something else.
    pub(super) fn give_up(&mut self) {
        self.began = None;
        change(|scheduler| scheduler.remove(is_this));
    }
}

impl Drop for TimeSlices {
    fn drop(&mut self) {
        self.give_up();
    }
}

#[cfg(test)]
mod tests {
    use super::{Claimant, Scheduler};

    /// A search is named by a letter, and its person by that letter's case.
    fn scheduler(cores: usize, searches: &str) -> Scheduler<char> {
        let person = |search: char| Claimant::example(search.is_uppercase().into(), 1, true);
        let waiting = searches.chars().map(|search| (person(search), search)).collect();
        Scheduler { waiting, ..Scheduler::new(cores) }
    }

    fn running(scheduler: &mut Scheduler<char>) -> String {
        scheduler.admit(|_| ());
        scheduler.running.iter().map(|(_, search)| search).collect()
    }

    #[test]
    fn a_person_with_three_searches_gets_no_more_turns_than_a_person_with_one() {
        let mut scheduler = scheduler(2, "abcZ");
        let mut turn = || {
            let name = running(&mut scheduler);
            let served = scheduler.running[0];
            scheduler.remove(|&search| search == served.1);
            scheduler.waiting.push(served);
            name
        };
        assert_eq!((0..8).map(|_| turn()).collect::<String>(), "aZbZcZaZ");
    }

    #[test]
    fn study_leaves_a_core_for_the_tables_and_one_for_each_computer_but_never_stops() {
        let admitted =
            |(cores, claimed)| running(&mut Scheduler { claimed, ..scheduler(cores, "abZ") });
        let cases = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (2, 9), (4, 0), (4, 3)];
        assert_eq!(cases.map(admitted), ["a", "a", "a", "a", "a", "a", "aZ", "a"]);
    }
}
