//! This node's lease: renewing it, and knowing when it can no longer be relied on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sqlx::AnyConnection;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};

use super::membership::{self, LEASE, LeaseWait};
use super::{Node, NodeId};
use crate::{Database, Error};

const RENEWED_EVERY: Duration = Duration::from_secs(1);
const RETRIED_EVERY: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_millis(2_500);

/// Whatever made our lease lapse may have done so to everyone's. They have this long to renew
/// theirs before we take them for dead.
const GRACE: Duration = Duration::from_millis(2_500);

struct LeaseState {
    /// Counted from before the renewal was sent, so it is never later than the database's expiry.
    until: Instant,
    since: Instant,
    /// Rises each time that the lease is taken up again after a break.
    term: u64,
    is_away: bool,
    came_back: Option<Instant>,
    /// When the last attempt to renew it began.
    tried: Instant,
    others: Vec<NodeId>,
}

impl LeaseState {
    fn is_valid(&self) -> bool {
        !self.is_away && Instant::now() < self.until
    }
}

#[derive(Clone)]
pub struct Lease(Arc<Shared>);

struct Shared {
    node: Node,
    state: watch::Sender<LeaseState>,
    is_withheld: AtomicBool,
    hurry: Notify,
    end: watch::Sender<bool>,
}

impl Lease {
    pub(crate) async fn take(database: &Database, node: Node) -> Result<Lease, Error> {
        let (mut connection, wait) = (database.connect_as_node().await?, LeaseWait::begin());
        let tried = loop {
            let tried = Instant::now();
            match membership::join(node, &mut connection).await {
                Err(Error::NotAlone | Error::OtherProtocol) if wait.goes_on().await => {}
                joined => break joined.map(|()| tried)?,
            }
        };
        let (until, others) = (tried + LEASE, membership::others(node.id, &mut connection).await?);
        let state = LeaseState {
            until,
            since: tried,
            term: 0,
            is_away: false,
            came_back: None,
            tried,
            others,
        };
        let (state, (is_withheld, hurry, end)) = (watch::Sender::new(state), Default::default());
        let lease = Lease(Arc::new(Shared { node, state, is_withheld, hurry, end }));
        let (database, connection) = (database.clone(), Some(connection));
        let renewer = Renewer { lease: lease.clone(), database, connection };
        tokio::spawn(renewer.run(lease.0.end.subscribe()));
        Ok(lease)
    }

    pub fn node(&self) -> NodeId {
        self.0.node.id
    }

    /// The other nodes that are taken to be running, in order.
    pub fn others(&self) -> Vec<NodeId> {
        self.0.state.borrow().others.clone()
    }

    pub fn knows(&self, node: NodeId) -> bool {
        self.0.state.borrow().others.contains(&node)
    }

    /// The number of the unbroken stretch of lease that we are in. Between two, anything that this
    /// node held may have been taken.
    pub fn term(&self) -> Option<u64> {
        let state = self.0.state.borrow();
        (state.is_valid() && !self.0.is_withheld.load(Relaxed)).then_some(state.term)
    }

    /// Whether the database cannot be reached.
    pub fn is_away(&self) -> bool {
        self.0.state.borrow().is_away
    }

    /// Resolves once it cannot.
    pub(super) async fn until_away(&self) {
        drop(self.0.state.subscribe().wait_for(|it| it.is_away).await);
    }

    /// Whether it could be throughout the last `stretch` of time.
    pub(super) fn has_been_in_reach_for(&self, stretch: Duration) -> bool {
        let state = self.0.state.borrow();
        !state.is_away && state.came_back.is_none_or(|at| at.elapsed() >= stretch)
    }

    /// Whether the lease has run out although the database is there, so that others may have acted
    /// on that.
    pub fn is_forfeit(&self) -> bool {
        let state = self.0.state.borrow();
        !state.is_away && !state.is_valid()
    }

    pub(super) fn may_judge_others(&self) -> bool {
        self.term().is_some() && self.0.state.borrow().since.elapsed() >= GRACE
    }

    /// Stops or resumes the renewals, for a node that is unfit to hold anything for a time.
    pub fn withhold(&self, is_withheld: bool) {
        self.0.is_withheld.store(is_withheld, Relaxed);
        self.0.state.send_modify(|state| state.term += u64::from(is_withheld));
        self.0.hurry.notify_one();
    }

    /// Brings all that this knows up to date.
    pub async fn refresh(&self) {
        let (asked, mut state) = (Instant::now(), self.0.state.subscribe());
        self.0.hurry.notify_one();
        let _ = state.wait_for(|it| it.is_away || it.tried >= asked).await;
    }

    /// Gives the lease up, so that nobody has to wait for it to lapse.
    pub(crate) async fn end(&self) {
        self.0.end.send_replace(true);
        self.0.end.closed().await;
        self.0.state.send_modify(|state| state.is_away = true);
    }
}

/// It has a connection of its own, so that a busy pool cannot cost the node its lease.
struct Renewer {
    lease: Lease,
    database: Database,
    connection: Option<AnyConnection>,
}

impl Renewer {
    async fn run(mut self, mut end: watch::Receiver<bool>) {
        let lease = self.lease.clone();
        loop {
            tokio::select! {
                () = sleep(if lease.is_away() { RETRIED_EVERY } else { RENEWED_EVERY }) => {}
                () = lease.0.hurry.notified() => {}
                _ = end.changed() => break,
            }
            // The first failure may be that of an old connection, or of our own standing still.
            if self.renew().await.is_err()
                && let Err(cause) = self.renew().await
            {
                if !lease.is_away() {
                    tracing::error!(%cause, "the database is away, so play is paused");
                }
                lease.0.state.send_modify(|state| state.is_away = true);
            }
        }
        if let Some(connection) = &mut self.connection {
            let _ = timeout(PATIENCE, membership::extend(lease.node(), Duration::ZERO, connection))
                .await;
        }
    }

    async fn renew(&mut self) -> Result<(), Error> {
        let (lease, tried) = (self.lease.clone(), Instant::now());
        let is_withheld = lease.0.is_withheld.load(Relaxed);
        let asked = timeout(PATIENCE, self.ask(is_withheld)).await;
        let mut others = asked.map_err(|_| Error::Silent)??;
        if lease.is_away() {
            tracing::warn!("the database is back, and play goes on");
        }
        lease.0.state.send_modify(|state| {
            if is_withheld || !state.is_valid() {
                (state.since, state.term) = (tried, state.term + 1);
            }
            if state.term > 0 && state.since.elapsed() < GRACE {
                others.extend(&state.others);
            }
            if state.is_away {
                state.came_back = Some(tried);
            }
            others.sort();
            others.dedup();
            state.until = if is_withheld { state.until } else { tried + LEASE };
            (state.is_away, state.tried, state.others) = (false, tried, others);
        });
        Ok(())
    }

    /// Keeps the connection only if all went well.
    async fn ask(&mut self, is_withheld: bool) -> Result<Vec<NodeId>, Error> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.database.connect_as_node().await?,
        };
        let (node, is_valid) = (self.lease.0.node, self.lease.0.state.borrow().is_valid());
        let is_settled = is_withheld
            || (is_valid && membership::extend(node.id, LEASE, &mut connection).await?);
        if !is_settled {
            // On a machine that was suspended, our own clock may not have noticed the lapse.
            self.lease.0.state.send_modify(|it| it.until = it.until.min(Instant::now()));
            membership::join(node, &mut connection).await?;
        }
        let others = membership::others(node.id, &mut connection).await?;
        self.connection = Some(connection);
        Ok(others)
    }
}
