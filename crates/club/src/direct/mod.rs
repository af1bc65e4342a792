//! Direct Xiangqi: one other program, reached over UDP, as the peer at an ordinary table.
//!
//! A club has one such connection at a time. Whoever calls these has checked that the caller is an
//! admin, since they make the server send to an address.

mod addresses;
mod connection;
mod game;
mod outgoing;
mod reports;
mod stored;
pub mod wire;

use std::sync::Arc;

use qishe_bots::LEVELS;
use qishe_store::Store;
use qishe_table::{SystemCommand, TableCode, UserId};
use tokio::sync::{Mutex, mpsc, oneshot, watch};

use addresses::Addresses;
use connection::{Connection, Order};
use stored::Stored;

use crate::cluster::Cluster;
use crate::direct::wire::{DirectSetup, DirectState, DirectView};
use crate::services::Services;
use crate::tables::Tables;
use crate::{ClubCode, Error};

type Orders = mpsc::Sender<(Order, oneshot::Sender<()>)>;

pub struct Direct {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    tables: Arc<Tables>,
    /// The way to the connection, while there is one.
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

impl Direct {
    pub(crate) fn new(services: &Services, tables: Arc<Tables>) -> Arc<Direct> {
        let (Services { store, cluster, .. }, (orders, view)) =
            (services.clone(), Default::default());
        Arc::new(Direct { store, cluster, tables, orders, view })
    }

    pub fn view(&self) -> DirectView {
        self.view.borrow().clone()
    }

    pub fn watch(&self) -> watch::Receiver<DirectView> {
        self.view.subscribe()
    }

    /// Presses Start, or goes on with an interrupted game that was set up in the same way. Without
    /// a level or a `host`, our side waits for [`Direct::take_side`].
    pub async fn start(
        self: &Arc<Self>,
        host: Option<UserId>,
        setup: &DirectSetup,
    ) -> Result<DirectView, Error> {
        if self.cluster.node.is_some() {
            return Err(ClubCode::NotOnSeveralNodes.into());
        }
        if setup.level.is_some_and(|level| !LEVELS.contains(&level)) {
            return Err(ClubCode::BadTerms.because("a level is from 1 to 10"));
        }
        let addresses = Addresses::of(setup).await?;
        let mut orders = self.orders.lock().await;
        let (now, wanted) = (self.view(), addresses.written_into(setup));
        if now.state == DirectState::Playing {
            return Err(qishe_table::Refusal::from(TableCode::AlreadyStarted).into());
        }
        // The same link is kept if it can be, for what it has learnt about the peer.
        if now.setup.is_none_or(|it| DirectSetup { level: setup.level, ..it } != wanted) {
            stop(&mut orders).await;
        }
        let open = match orders.take().filter(|orders| !orders.is_closed()) {
            Some(open) => open,
            None => self.open_connection(addresses, setup).await?,
        };
        let open = orders.insert(open);
        if self.view().state != DirectState::Playing {
            give(open, Order::Call { host, level: setup.level }).await;
        }
        Ok(self.view())
    }

    /// Goes on with the direct game that was under way when the club last stopped, if one was.
    pub async fn resume(self: &Arc<Self>) -> Result<(), Error> {
        let mut orders = self.orders.lock().await;
        if let Some(stored) = self.interrupted_game().await?
            && self.cluster.node.is_none()
        {
            let setup = stored.setup.into();
            *orders = Some(self.open_connection(Addresses::of(&setup).await?, &setup).await?);
        }
        Ok(())
    }

    /// Gives our side to `user`, if it is waiting for a person.
    pub async fn take_side(&self, user: UserId) -> DirectView {
        if let Some(orders) = &*self.orders.lock().await {
            give(orders, Order::Sit(user)).await;
        }
        self.view()
    }

    /// Leaves any game that is under way, tells the peer, and closes the port.
    pub async fn stop(&self) -> DirectView {
        stop(&mut *self.orders.lock().await).await;
        self.view()
    }

    async fn interrupted_game(&self) -> Result<Option<Stored>, Error> {
        Ok(self.store.setting(Stored::NAME).await?.flatten())
    }

    async fn open_connection(
        self: &Arc<Self>,
        mut at: Addresses,
        setup: &DirectSetup,
    ) -> Result<Orders, Error> {
        let socket = at.bind().await?;
        let setup = at.written_into(setup);
        let mut connection = Connection::new(self.clone(), socket, at.peer, setup.clone());
        self.view.send_replace(DirectView::default());
        match self.interrupted_game().await? {
            Some(stored) if stored.setup == setup.clone().into() => {
                connection.resume(stored).await?
            }
            Some(stored) => {
                self.tables.report_at(stored.bookmark.table, SystemCommand::Closed).await?;
                self.store.set_setting(Stored::NAME, &None::<Stored>).await?;
            }
            None => {}
        }
        let (orders, mailbox) = mpsc::channel(1);
        tokio::spawn(connection.run(mailbox));
        Ok(orders)
    }
}
