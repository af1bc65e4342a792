//! Sharing the disk. Records and styles are refused long before it is full, guests' first, so that
//! what is left is for play.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use qishe_store::{Owners, Space, Store, User};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep};

use crate::limits::Limits;
use crate::shares::Claimant;
use crate::{ClubCode, Error};

const MIB: u64 = 1 << 20;

pub(crate) const ALL_GUESTS_BYTES: u64 = 512 * MIB;
const GUESTS_OF_AN_ADDRESS_BYTES: u64 = 64 * MIB;
const MEMBERS_OF_AN_ADDRESS_BYTES: u64 = 2_048 * MIB;

/// What members' records leave free: this much, or one part in so many of a small disk.
const KEPT_FOR_PLAY_BYTES: u64 = 256 * MIB;
const KEPT_FOR_PLAY_DIVISOR: u64 = 8;

/// A sum takes a while to find, so it is added to as things are stored and only found afresh now
/// and then. It is sooner if the sum would refuse someone, since things may have been deleted.
const SUM_TRUSTED_FOR: Duration = Duration::from_secs(60);
const FULL_SUM_TRUSTED_FOR: Duration = Duration::from_secs(1);

const LOOK_AT_DISK_EVERY: Duration = Duration::from_secs(2);
pub(crate) struct Quotas {
    store: Arc<Store>,
    limits: Arc<Limits>,
    /// Salts the addresses that are stored.
    club_id: String,
    sums: tokio::sync::Mutex<HashMap<Owners, (u64, Instant)>>,
    space: Mutex<Option<Space>>,
}

/// The quotas that one person shares with others.
#[derive(Clone)]
pub(crate) struct SharedQuotas {
    quotas: Vec<(Owners, u64)>,
    is_guest: bool,
}

pub(crate) fn kept_for_play(disk_bytes: u64) -> u64 {
    KEPT_FOR_PLAY_BYTES.min(disk_bytes / KEPT_FOR_PLAY_DIVISOR)
}

fn disk_is_low() -> Error {
    ClubCode::NoSpace.because("the club's disk is nearly full; its admin can free some of it")
}

impl Quotas {
    pub(crate) fn new(store: Arc<Store>, limits: Arc<Limits>, club_id: String) -> Quotas {
        Quotas { store, limits, club_id, sums: Default::default(), space: Default::default() }
    }

    /// For after much has been deleted.
    pub(crate) async fn forget_sums(&self) {
        self.sums.lock().await.clear();
    }

    pub(crate) async fn watch_disk(self: Arc<Self>) {
        loop {
            let store = self.store.clone();
            let _ = tokio::task::spawn_blocking(move || store.fill_reserve()).await;
            if let Ok(space) = self.store.space().await {
                *self.space.lock() = space;
            }
            sleep(LOOK_AT_DISK_EVERY).await;
            self.sums.lock().await.retain(|_, (_, at)| at.elapsed() < SUM_TRUSTED_FOR);
        }
    }

    /// For the small things that play and chat add. The last of the disk is for members.
    pub(crate) fn spend_growth(&self, who: Claimant, bytes: usize) -> Result<(), Error> {
        let is_low = |space: Space| space.free < kept_for_play(space.disk) / 8;
        if !who.origin.is_member && self.space.lock().is_some_and(is_low) {
            return Err(disk_is_low());
        }
        who.user.map_or(Ok(()), |user| self.limits.own_growth.spend_bytes(user, bytes))?;
        self.limits.growth.spend_bytes(who.origin, bytes)
    }

    pub(crate) async fn shared_by(
        &self,
        user: &User,
        who: Claimant,
    ) -> Result<SharedQuotas, Error> {
        if user.is_admin {
            return Ok(SharedQuotas { quotas: Vec::new(), is_guest: false });
        }
        let (network, is_guest) = (who.origin.network, !user.is_member());
        let network = network.map(|network| network.to_string()).unwrap_or_default();
        let digest = hex::encode(&Sha256::digest(network + &self.club_id)[..8]);
        let address = self.store.storage_address(user.id, &digest).await?;
        let address = Owners::At { address, are_guests: is_guest };
        let quotas = match is_guest {
            true => vec![(address, GUESTS_OF_AN_ADDRESS_BYTES), (Owners::Guests, ALL_GUESTS_BYTES)],
            false => vec![(address, MEMBERS_OF_AN_ADDRESS_BYTES)],
        };
        Ok(SharedQuotas { quotas, is_guest })
    }

    /// Takes `bytes` from the disk and from each of the quotas, if all have room.
    pub(crate) async fn take_space(&self, shared: &SharedQuotas, bytes: u64) -> Result<(), Error> {
        let kept = |space: &Space| kept_for_play(space.disk) * if shared.is_guest { 2 } else { 1 };
        if self.store.space().await?.is_some_and(|space| space.free < kept(&space) + bytes) {
            return Err(disk_is_low());
        }
        let mut sums = self.sums.lock().await;
        for (owners, quota) in &shared.quotas {
            let is_good = |&(sum, at): &(u64, Instant)| {
                sum + bytes <= *quota || at.elapsed() < FULL_SUM_TRUSTED_FOR
            };
            if !sums.get(owners).is_some_and(is_good) {
                let sum = self.store.bytes_used_by(owners).await?;
                sums.insert(owners.clone(), (sum, Instant::now()));
            }
            if sums[owners].0 + bytes > *quota {
                return Err(ClubCode::NoSpace.because(match owners {
                    Owners::Guests => "the club's guests have stored all that they may; register",
                    Owners::At { .. } => "the people at your address have stored all that they may",
                }));
            }
        }
        for (owners, _) in &shared.quotas {
            sums.entry(owners.clone()).and_modify(|(sum, _)| *sum += bytes);
        }
        Ok(())
    }

    pub(crate) async fn take_space_for(
        &self,
        user: &User,
        who: Claimant,
        bytes: u64,
    ) -> Result<(), Error> {
        self.take_space(&self.shared_by(user, who).await?, bytes).await
    }
}
