//! Quick pairing: join someone who is ready on the same terms, or become that someone. It
//! is for people alone.

use qishe_play::{NewTable, SeatRequest, SeatWord, Snapshot};
use qishe_store::User;
use qishe_table::{Command, Status};

use crate::hall::Hall;
use crate::tables::wire::TableCard;
use crate::{ClubCode, Error};

fn wants_an_opponent(card: &TableCard) -> bool {
    card.status == Status::Waiting
        && !card.challenge
        && card.seats.iter().any(|seat| seat.player.is_none())
        && card.seats.iter().any(|seat| seat.user.is_some() && seat.ready && seat.present)
        && card.seats.iter().all(|seat| !seat.bot)
}

impl Hall {
    /// The seats in `wish` are ignored: colours are by chance.
    pub async fn pair(&self, user: &User, wish: NewTable) -> Result<Snapshot, Error> {
        if user.is_bot {
            return Err(ClubCode::NotForBots.into());
        }
        self.accounts.require_hall_open(user.id)?;
        let mut seats = [SeatWord::Me, SeatWord::Open].map(SeatRequest::Word);
        seats.rotate_left(rand::random_range(..2));
        let wish = NewTable { seats, private: None, number: None, earlier_moves: None, ..wish };
        let terms = wish.opened_by(user.id, user.is_member(), rand::random())?.terms;

        let _alone = self.pairing.lock().await;
        let _lock = self.cluster.lock(|| format!("pairing {}", wish.game)).await?;
        // Whoever had the last turn has sent their card before they answer.
        self.cluster.catch_up().await;
        let mut waiting: Vec<TableCard> = {
            let index = self.tables.index.lock();
            index.listed_on(&terms).filter(|card| wants_an_opponent(card)).cloned().collect()
        };
        waiting.sort_by_key(|card| card.number);
        let is_own = |card: &&TableCard| card.seats.iter().any(|seat| seat.user == Some(user.id));
        if let Some(own) = waiting.iter().find(is_own) {
            return self.tables.look(own.id, Some(user.id)).await;
        }
        for card in waiting {
            let sit = Command::Sit { seat: None };
            if self.tables.execute(self.tables.note_arrival(card.id), user.id, sit, 0).await.is_ok()
            {
                return self
                    .tables
                    .command(&self.tables.note_arrival(card.id), user.id, Command::Ready)
                    .await;
            }
        }
        let opened = self.tables.open_table(user, &wish, None).await?;
        self.tables
            .command(&self.tables.note_arrival(opened.table.state.id), user.id, Command::Ready)
            .await
    }
}
