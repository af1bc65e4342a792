//! What the admin has decided for the whole club. Each node holds a copy.

mod stored;
pub mod wire;

use std::sync::Arc;

use parking_lot::{RwLock, RwLockReadGuard};
use qishe_store::Store;

use crate::Error;
use crate::cluster::{Cluster, Query};
use crate::facts::Facts;
use crate::settings::wire::Settings;

pub struct ClubSettings {
    store: Arc<Store>,
    current: RwLock<Settings>,
    pub(crate) changes: Facts<()>,
    reloads: Query<(), ()>,
}

impl ClubSettings {
    pub(crate) async fn load(
        store: Arc<Store>,
        cluster: &Cluster,
    ) -> Result<Arc<ClubSettings>, qishe_store::Error> {
        let (current, reloads) = (stored::read(&store).await?.into(), cluster.query("settings"));
        let settings =
            Arc::new(ClubSettings { store, current, changes: Facts::default(), reloads });
        settings.reloads.answer_with(&settings, |it, ()| async move { drop(it.reload().await) });
        Ok(settings)
    }

    pub fn current(&self) -> RwLockReadGuard<'_, Settings> {
        self.current.read()
    }

    /// Returns what they were, once every node has the new ones.
    pub(crate) async fn replace(&self, settings: Settings) -> Result<Settings, Error> {
        stored::write(&self.store, settings.clone()).await?;
        let before = std::mem::replace(&mut *self.current.write(), settings);
        self.changes.publish(());
        self.reloads.ask_all(()).await;
        Ok(before)
    }

    /// Takes up what an admin may have changed on another node.
    pub(crate) async fn reload(&self) -> Result<(), Error> {
        let stored = stored::read(&self.store).await?;
        if std::mem::replace(&mut *self.current.write(), stored.clone()) != stored {
            self.changes.publish(());
        }
        Ok(())
    }
}
