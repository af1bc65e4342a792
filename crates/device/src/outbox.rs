//! What waits to be delivered to the club, the oldest first.

use qishe_wire::device::Delivery;

use crate::call::Device;
use crate::storage::Result;

const OUTBOX: &str = "outbox";

impl Device<'_> {
    pub(crate) fn outbox(&self) -> Result<Vec<Delivery>> {
        Ok(self.storage.get(OUTBOX)?.unwrap_or_default())
    }

    pub(crate) fn post(&mut self, delivery: Delivery) -> Result<()> {
        if !self.call.has_club {
            return Ok(());
        }
        self.storage.change(OUTBOX, |all| {
            if !all.contains(&delivery) {
                all.push(delivery);
            }
        })
    }

    /// The club has taken it.
    pub(crate) fn delivered(&mut self, delivery: &Delivery) -> Result<()> {
        self.storage.change(OUTBOX, |all: &mut Vec<Delivery>| all.retain(|it| it != delivery))
    }
}
