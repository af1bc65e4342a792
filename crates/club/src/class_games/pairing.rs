//! Seating a class in one press.

use futures_util::{StreamExt, stream};
use qishe_play::{LevelRequest, NewTable, SeatRequest, SeatWord};
use qishe_rules::Variant;
use qishe_store::{Rating, User, now_ms};
use qishe_table::{ClassGame, ClassId, Holder, Opened, Pool, TableId, UserId};
use rand::seq::SliceRandom;

use super::wire::{ClassPairing, ClassRound, Wall};
use super::{ClassGames, TABLES_AT_ONCE};
use crate::accounts::Caller;
use crate::accounts::wire::EntryKind;
use crate::tables::GAME_BYTES;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// One board of a round.
struct Seating {
    pupil: UserId,
    opponent: Opponent,
    pupil_begins: bool,
}

#[derive(Clone, Copy)]
enum Opponent {
    Person(UserId),
    Level(u8),
}

/// Neighbours play each other, and chance gives the colours.
fn in_pairs(pupils: &[UserId], level: u8) -> Vec<Seating> {
    let seating = |pair: &[UserId]| Seating {
        pupil: pair[0],
        opponent: pair.get(1).map_or(Opponent::Level(level), |&it| Opponent::Person(it)),
        pupil_begins: rand::random(),
    };
    pupils.chunks(2).map(seating).collect()
}

impl Seating {
    /// The table is asked for as the pupil would ask, so it is held to the same rules.
    fn opened(&self, wish: &NewTable, class: ClassGame) -> Result<Opened, Error> {
        let (other, rated) = match self.opponent {
            Opponent::Person(_) => {
                (SeatRequest::Word(SeatWord::Open), wish.rated.filter(|_| class.simul.is_none()))
            }
            Opponent::Level(level) => (
                SeatRequest::Computer {
                    level: LevelRequest::Fixed(level),
                    style: None,
                    seconds: None,
                },
                None,
            ),
        };
        let mut seats = [SeatRequest::Word(SeatWord::Me), other];
        seats.rotate_left(usize::from(!self.pupil_begins));
        let clock = wish.clock.filter(|_| class.simul.is_none());
        let new = NewTable { seats, rated, clock, private: None, number: None, ..wish.clone() };
        let mut opened = new.opened_by(self.pupil, true, rand::random())?;
        if let Opponent::Person(user) = self.opponent {
            opened.holders.0.iter_mut().for_each(|it| *it = it.or(Some(Holder::Person(user))));
        }
        opened.terms.class = Some(class);
        Ok(opened)
    }
}

impl ClassGames {
    pub async fn pair(
        &self,
        caller: &Caller,
        class: ClassId,
        round: ClassRound,
    ) -> Result<Wall, Error> {
        let charge = self.classes.charge(caller, class).await?;
        charge.require_current()?;
        let _alone = self.changing.lock().await;
        let _lock = self.cluster.lock(|| format!("games of {class}")).await?;
        let (teacher, wall) = (charge.act.by.id, self.wall(caller, class).await?);
        if round.after != wall.round {
            return Ok(wall);
        }
        let mut pupils = self.chosen(class, round.pupils.as_deref(), &wall.free).await?;
        pupils.retain(|it| it.id != teacher);
        let pupils = self.in_order(&pupils, &round).await?;
        let (seatings, simul, kind) = match round.pairing {
            ClassPairing::Rating { level } | ClassPairing::Chance { level } => {
                (in_pairs(&pupils, level), None, EntryKind::Paired)
            }
            ClassPairing::Simul { you_begin } => {
                let seating = |&pupil| Seating {
                    pupil,
                    opponent: Opponent::Person(teacher),
                    pupil_begins: !you_begin,
                };
                (pupils.iter().map(seating).collect(), Some(teacher), EntryKind::SimulBegun)
            }
        };
        if seatings.is_empty() {
            return Err(ClubCode::NobodyToPair.into());
        }
        let open = move || {
            seatings
                .iter()
                .map(|it| it.opened(&round.table, ClassGame { id: class, simul }))
                .collect()
        };
        let openings: Vec<Opened> = compute(open).await?;
        self.tables.require_capacity(teacher, false)?;
        self.quotas.spend_growth(self.accounts.claimant(teacher), openings.len() * GAME_BYTES)?;

        let tables: Vec<_> =
            openings.iter().map(|_| TableId::from_random(rand::random())).collect();
        self.store.note_class_tables(class, &tables, now_ms().max(wall.round + 1), false).await?;
        let opening = stream::iter(tables.into_iter().zip(openings))
            .map(|(table, it)| self.tables.open_paired_table(table, it));
        let opened: Vec<_> = opening.buffer_unordered(TABLES_AT_ONCE).collect().await;
        charge.note(kind, Some(&opened.iter().flatten().count().to_string())).await;
        opened.into_iter().collect::<Result<(), _>>()?;
        self.wall(caller, class).await
    }

    /// Those who are `named`, or else those who are `free`. Nobody is seated who is kept out of the club.
    async fn chosen(
        &self,
        class: ClassId,
        named: Option<&[UserId]>,
        free: &[UserId],
    ) -> Result<Vec<User>, Error> {
        let pupils: Vec<_> =
            self.store.pupils(class).await?.into_iter().map(|it| it.user).collect();
        if !named.unwrap_or_default().iter().all(|id| pupils.iter().any(|it| it.id == *id)) {
            return Err(ClubCode::NoSuchPerson.into());
        }
        let is_chosen =
            |it: &User| named.unwrap_or(free).contains(&it.id) && it.barred_until <= now_ms();
        Ok(pupils.into_iter().filter(is_chosen).collect())
    }

    /// The highest rating first, if that is asked for, and otherwise by chance.
    async fn in_order(&self, pupils: &[User], round: &ClassRound) -> Result<Vec<UserId>, Error> {
        let mut rated: Vec<_> = pupils.iter().map(|it| (it.id, Rating::default().rating)).collect();
        rated.shuffle(&mut rand::rng());
        if let ClassPairing::Rating { .. } = round.pairing {
            let NewTable { game, rule, fouls, .. } = &round.table;
            let pool = Pool::of(Variant::new(*game, rule.as_deref(), *fouls)?);
            for (pupil, rating) in &mut rated {
                *rating = self.store.rating(*pupil, pool).await?.map_or(*rating, |it| it.rating);
            }
            rated.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        Ok(rated.into_iter().map(|it| it.0).collect())
    }
}
