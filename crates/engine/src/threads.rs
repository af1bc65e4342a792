//! Lazy SMP: several threads search the same position, and share nothing but the table.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread::{self, Builder};

use crate::limits::Budget;
use crate::{Limits, Progress, Report, is_decisive};

/// Searches recurse deeply, and a program's first thread may have as little as 1 MiB.
const STACK_BYTES: usize = 16 << 20;

/// A thread that has room to search.
pub fn search_thread(name: &str) -> Builder {
    Builder::new().name(name.to_owned()).stack_size(STACK_BYTES)
}

/// Runs `search` once for each of `workers`. The first runs on the caller's thread and keeps to
/// `limits`, and the others stop when it does. A thread that cannot be started is done without.
pub(crate) fn search_together<W: Send, M: Clone + Send>(
    (leader, helpers): (&mut W, &mut [W]),
    limits: Limits<'_>,
    progress: Progress<'_, M>,
    search: impl Fn(&mut W, Limits<'_>, Progress<'_, M>) -> Report<M> + Sync,
) -> Report<M> {
    if helpers.is_empty() {
        return search(leader, limits, progress);
    }
    let (is_over, helpers_nodes) = (AtomicBool::new(false), AtomicU64::new(0));
    let Limits { depth, forcing_plies, margin, lines, .. } = limits;
    let nodes = limits.nodes / (helpers.len() as u64 + 1);
    let help = |helper: &mut W| {
        // Each poll stands for some nodes, except the one that follows an iteration.
        let has_reported = Cell::new(false);
        let must_stop = &|| {
            if !has_reported.take() {
                helpers_nodes.fetch_add(Budget::NODES_BETWEEN_POLLS, Relaxed);
            }
            is_over.load(Relaxed)
        };
        let limits =
            Limits { depth, forcing_plies, margin, lines, must_stop, ..Limits::nodes(nodes) };
        search(helper, limits, &mut |_| has_reported.set(true))
    };
    thread::scope(|scope| {
        let stop_helpers = StopOnDrop(&is_over);
        let start = |helper| search_thread("helper").spawn_scoped(scope, || help(helper)).ok();
        let running: Vec<_> = helpers.iter_mut().filter_map(start).collect();
        let own = search(leader, Limits { nodes, ..limits }, &mut |report| {
            progress(&Report {
                nodes: report.nodes + helpers_nodes.load(Relaxed),
                ..report.clone()
            });
        });
        drop(stop_helpers);
        running.into_iter().filter_map(|helper| helper.join().ok()).fold(own, merge)
    })
}

/// Stops the helpers when dropped, so that not even a panic leaves them running.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Takes the other's findings if it saw further and found better, or proved a quicker win.
fn merge<M>(own: Report<M>, other: Report<M>) -> Report<M> {
    let score = |report: &Report<M>| report.candidates.first().map(|best| best.score);
    let is_surer =
        other.depth > own.depth || score(&other).is_some_and(|s| s > 0 && is_decisive(s));
    let nodes = own.nodes + other.nodes;
    Report { nodes, ..if is_surer && score(&other) > score(&own) { other } else { own } }
}
