//! Direct Xiangqi: one other program, reached over UDP, as the peer at an ordinary table.
//!
//! A club has one such connection at a time. Whoever calls these has checked that the caller is an
//! admin, since they make the server send to an address.

mod addresses;
mod game;
mod reports;
mod station;
mod stored;
mod telling;

use qishe_bots::LEVELS;
use qishe_protocols::udp::Absence;
use qishe_table::{TableCode, TableId, UserId};
use tokio::sync::{Mutex, mpsc, oneshot, watch};

use addresses::Addresses;
use station::{Order, Station};
use stored::Stored;

use crate::wire::{DirectSetup, DirectState, DirectView};
use crate::{Club, ClubCode, Error};

type Orders = mpsc::Sender<(Order, oneshot::Sender<()>)>;

#[derive(Default)]
pub(crate) struct Direct {
    /// The way to the station, while there is one.
    orders: Mutex<Option<Orders>>,
    view: watch::Sender<DirectView>,
}

async fn give(orders: &Orders, order: Order) {
    let (done, carried_out) = oneshot::channel();
    let _ = orders.send((order, done)).await;
    let _ = carried_out.await;
}

async fn stop(orders: &mut Option<Orders>) {
    if let Some(orders) = orders.take() {
        give(&orders, Order::Stop).await;
        orders.closed().await;
    }
}

impl Club {
    pub fn direct(&self) -> DirectView {
        self.direct.view.borrow().clone()
    }

    pub(crate) fn absence_of_peer(&self, table: TableId) -> Option<Absence> {
        let view = self.direct.view.borrow();
        view.absence.filter(|_| view.table == Some(table))
    }

    pub fn watch_direct(&self) -> watch::Receiver<DirectView> {
        self.direct.view.subscribe()
    }

    /// Presses Start, or goes on with an interrupted game that was set up in the same way. Without
    /// a level or a `host`, our side waits for [`Club::take_direct_side`].
    pub async fn start_direct(
        &self,
        host: Option<UserId>,
        setup: &DirectSetup,
    ) -> Result<DirectView, Error> {
        if self.cluster.is_some() {
            return Err(ClubCode::NotOnSeveralNodes.into());
        }
        if setup.level.is_some_and(|level| !LEVELS.contains(&level)) {
            return Err(ClubCode::BadTerms.because("a level is from 1 to 10"));
        }
        let addresses = Addresses::of(setup).await?;
        let mut orders = self.direct.orders.lock().await;
        let (now, wanted) = (self.direct(), addresses.written_into(setup));
        if now.state == DirectState::Playing {
            return Err(qishe_table::Refusal::from(TableCode::AlreadyStarted).into());
        }
        // The same link is kept if it can be, for what it has learnt about the peer.
        if now.setup.is_none_or(|it| DirectSetup { level: setup.level, ..it } != wanted) {
            stop(&mut orders).await;
        }
        let open = match orders.take().filter(|orders| !orders.is_closed()) {
            Some(open) => open,
            None => self.open_station(addresses, setup).await?,
        };
        let open = orders.insert(open);
        if self.direct().state != DirectState::Playing {
            give(open, Order::Call { host, level: setup.level }).await;
        }
        Ok(self.direct())
    }

    /// Goes on with the direct game that was under way when the club last stopped, if one was.
    pub async fn resume_direct(&self) -> Result<(), Error> {
        let mut orders = self.direct.orders.lock().await;
        if let Some(Stored { setup, .. }) = self.interrupted_direct().await?
            && self.cluster.is_none()
        {
            *orders = Some(self.open_station(Addresses::of(&setup).await?, &setup).await?);
        }
        Ok(())
    }

    /// Gives our side to `user`, if it is waiting for a person.
    pub async fn take_direct_side(&self, user: UserId) -> DirectView {
        if let Some(orders) = &*self.direct.orders.lock().await {
            give(orders, Order::Sit(user)).await;
        }
        self.direct()
    }

    /// Leaves any game that is under way, tells the peer, and closes the port.
    pub async fn stop_direct(&self) -> DirectView {
        stop(&mut *self.direct.orders.lock().await).await;
        self.direct()
    }

    async fn interrupted_direct(&self) -> Result<Option<Stored>, Error> {
        Ok(self.store.setting(Stored::NAME).await?.flatten())
    }

    async fn open_station(&self, mut at: Addresses, setup: &DirectSetup) -> Result<Orders, Error> {
        let socket = at.bind().await?;
        let setup = at.written_into(setup);
        let mut station = Station::new(self.clone(), socket, at.peer, setup.clone());
        self.direct.view.send_replace(DirectView::default());
        match self.interrupted_direct().await? {
            Some(stored) if stored.setup == setup => station.resume(stored).await?,
            Some(stored) => {
                self.close_table(stored.bookmark.table).await?;
                self.store.set_setting(Stored::NAME, &None::<Stored>).await?;
            }
            None => {}
        }
        let (orders, mailbox) = mpsc::channel(1);
        tokio::spawn(station.run(mailbox));
        Ok(orders)
    }
}
