//! Giving a table its number in the hall.

use qishe_rules::GameKind;
use qishe_store::NodeLock;
use qishe_table::TableId;

use crate::tables::Tables;
use crate::{ClubCode, Error};

/// Which number a public table is to have.
#[derive(Clone, Copy)]
pub(super) enum Numbering {
    Exactly(u32),
    Preferably(Option<u32>),
}

/// To be kept until the table's heading has been stored.
pub(super) struct Reservation {
    pub(super) number: u32,
    _from_other_nodes: Option<NodeLock>,
}

impl Tables {
    /// This node's copy of the hall proposes a number. Among several, the database has the last word.
    pub(super) async fn reserve_number(
        &self,
        table: TableId,
        game: GameKind,
        numbering: Numbering,
    ) -> Result<Reservation, Error> {
        let mut refused = None;
        loop {
            let number = {
                let mut index = self.index.lock();
                match (numbering, refused) {
                    (Numbering::Exactly(number), None) => index.take_number(table, game, number),
                    (Numbering::Exactly(_), Some(_)) => None,
                    (Numbering::Preferably(liked), None) => index.assign_number(table, game, liked),
                    (Numbering::Preferably(_), Some(last)) => index.assign_after(table, game, last),
                }
            };
            let number = number.ok_or(ClubCode::TableTaken)?;
            if self.cluster.node.is_none() {
                return Ok(Reservation { number, _from_other_nodes: None });
            }
            match self.store.reserve_number(game, number).await {
                Ok(turn @ Some(_)) => {
                    self.index.lock().impose_number(table, game, Some(number));
                    return Ok(Reservation { number, _from_other_nodes: turn });
                }
                failure => {
                    self.index.lock().free_number(table);
                    refused = failure.map(|_| Some(number))?;
                }
            }
        }
    }
}
