//! A club inside the test's process, with a database file and a port on loopback of its own.

use std::future::pending;
use std::ops::Deref;
use std::sync::Arc;

use axum::Router;
use qishe_club::Options;
use qishe_club::accounts::recovery;
use qishe_harness::Client;
pub(crate) use qishe_harness::{Caller, NOBODY, PASSWORD, Reply, column, login};
use qishe_server::Site;
use qishe_store::{Database, Store};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

pub(crate) struct Club {
    client: Client,
    club: Arc<qishe_club::Club>,
    store: Store,
    runtime: Runtime,
    pub(crate) folder: TempDir,
}

impl Deref for Club {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Club {
    pub(crate) fn start() -> Club {
        Club::with(Options::default())
    }

    pub(crate) fn with(options: Options) -> Club {
        let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
        let database = Database::Sqlite(folder.path().join("club.db"));
        let store = runtime.block_on(Store::open(&database)).unwrap();
        let club = runtime.block_on(qishe_club::Club::open(store.clone(), options)).unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let client = Client { address: listener.local_addr().unwrap().to_string() };
        let site = Site {
            files: Router::new,
            lan_addresses: Vec::new(),
            loopback_only: true,
            trusted_proxies: Vec::new(),
        };
        runtime.spawn(qishe_server::serve(listener, None, club.clone(), site, pending()));
        Club { client, club, store, runtime, folder }
    }

    pub(crate) fn admin(&self) -> Caller {
        self.claim(&self.runtime.block_on(recovery::admin_link(&self.store)).unwrap())
    }

    /// Stores `file` as it is, in a row like that of the style `id`, and returns the new row's id.
    pub(crate) fn store_style_like(&self, id: &str, file: Vec<u8>) -> String {
        let row = self.runtime.block_on(self.store.style(id.parse().unwrap()));
        let mut row = row.unwrap().unwrap();
        row.called.id = "stored".parse().unwrap();
        self.runtime.block_on(self.store.add_style(&row, file)).unwrap();
        row.called.id.to_string()
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        self.runtime.block_on(self.club.close());
    }
}
