//! What lies under the rooms. Each room's constructor takes from this what it names.

use std::sync::Arc;

use qishe_engine::Knowledge;
use qishe_store::Store;

use crate::cluster::{CannotOpen, Cluster};
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::settings::ClubSettings;
use crate::shares::Lanes;
use crate::workers::{OutsideEngine, Workers};

#[derive(Clone)]
pub(crate) struct Services {
    /// Tells this club from others, for as long as its data lasts.
    pub(crate) club_id: String,
    pub(crate) store: Arc<Store>,
    /// The same store, through the connections that are kept for play.
    pub(crate) play_store: Arc<Store>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) settings: Arc<ClubSettings>,
    pub(crate) lanes: Arc<Lanes>,
    pub(crate) limits: Arc<Limits>,
    pub(crate) quotas: Arc<Quotas>,
    pub(crate) workers: Arc<Workers>,
}

impl Services {
    pub(crate) async fn start(
        store: Arc<Store>,
        cluster: Arc<Cluster>,
        engines: &[OutsideEngine],
        knowledge: &Knowledge,
    ) -> Result<Services, CannotOpen> {
        let club_id = store.setting_or("id", hex::encode(rand::random::<[u8; 8]>())).await?;
        let limits = Arc::new(Limits::new());
        Ok(Services {
            play_store: store.for_play().into(),
            settings: ClubSettings::load(store.clone(), &cluster).await?,
            lanes: Lanes::start()?.into(),
            quotas: Quotas::new(store.clone(), limits.clone(), club_id.clone()).into(),
            workers: Workers::start(&cluster, engines, knowledge)?.into(),
            club_id,
            store,
            cluster,
            limits,
        })
    }
}
