//! A live table's place in the hall.

use std::time::Duration;

use qishe_store::Heading;
use qishe_table::Status;
use tokio::time::Instant;

use super::live::LiveTable;
use super::numbering::Numbering;
use crate::Error;

/// A public table leaves the hall when its players have been gone this long, and returns with them.
const UNLISTED_AFTER: Duration = Duration::from_secs(5 * 60);

impl LiveTable {
    pub(super) fn is_listed(&self) -> bool {
        self.tables.index.lock().number_of(self.id).is_some()
    }

    pub(super) fn heading(&self, table: &qishe_table::Table) -> Box<Heading> {
        Heading::new(table, self.tables.index.lock().number_of(self.id), &self.tables.process)
            .into()
    }

    pub(super) async fn review_listing(&mut self, now: Instant) -> Result<(), Error> {
        let is_listed = self.is_listed();
        let belongs = self.table.terms().is_for_the_hall()
            && self.table.status() != Status::Over
            && (is_listed || self.presence.has_been_attended(&self.table))
            && self.presence.unattended_for(&self.table, now) < UNLISTED_AFTER;
        if belongs == is_listed {
            return Ok(());
        }
        let game = self.table.terms().variant.game();
        let _reservation = if belongs {
            let numbering = Numbering::Preferably(self.number);
            let reservation =
                Box::pin(self.tables.reserve_number(self.id, game, numbering)).await?;
            self.number = Some(reservation.number);
            Some(reservation)
        } else {
            self.tables.index.lock().free_number(self.id);
            None
        };
        self.append(Vec::new(), Some(self.heading(&self.table)), None).await?;
        self.publish()
    }
}
