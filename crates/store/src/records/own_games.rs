//! Knows the club's own games when they come back in a file. Names change, so a game is looked up
//! by its moves.

use std::collections::HashMap;

use qishe_records::{Record, player_key};
use qishe_rules::{BySide, Side};
use qishe_table::imitation_of;
use qishe_table::{Holder, RecordId, UserId};
use sqlx::{Row, query, query_scalar};

use super::search::found_by;
use super::{Card, Incoming};
use crate::columns::parse;
use crate::statement::Bindings;

use crate::{DELETED, Error, HIDDEN_PUPIL, Store};

/// Many games end in their first few moves, so only the latest with the same moves are looked at.
const MOST_ALIKE: usize = 500;

/// What a game is known by. It is worked out before the store is asked.
pub struct GameSignature {
    pub(super) fingerprint: String,
    /// The fingerprint that it would have without its players' names.
    pub(super) moves: String,
    player_keys: [String; 2],
}

impl GameSignature {
    pub fn new(record: &Record) -> GameSignature {
        let mut nameless = record.clone();
        Side::ALL.into_iter().for_each(|side| nameless.set_player(side, ""));
        let player_keys = Side::ALL.map(|side| player_key(record.player(side).unwrap_or_default()));
        GameSignature {
            fingerprint: record.fingerprint(),
            moves: nameless.fingerprint(),
            player_keys,
        }
    }
}

/// A record of the club's own people or styles.
struct Own {
    card: Card,
    /// With the names that they had when it was filed.
    fingerprint: String,
    /// For each person, the keys of the names that they have had.
    names: BySide<Vec<String>>,
}

impl Own {
    fn people(&self) -> BySide<Option<UserId>> {
        BySide(Side::ALL.map(|side| self.card.label.person(side)))
    }

    /// Whether the club may ever have written `key` for the player on `side`.
    fn was_called(&self, side: Side, key: &str) -> bool {
        let name = self.card.names[side].as_deref().unwrap_or_default();
        match self.card.label.holders[side] {
            _ if player_key(name) == key => true,
            Some(Holder::Person(_)) => {
                name == DELETED
                    || key == player_key(HIDDEN_PUPIL)
                    || self.names[side].iter().any(|former| former == key)
            }
            _ => {
                self.card.styles[side].is_some() && key.starts_with(&player_key(&imitation_of("")))
            }
        }
    }

    fn is(&self, game: &GameSignature) -> bool {
        let mut sides = Side::ALL.into_iter().zip(&game.player_keys);
        self.fingerprint == game.fingerprint || sides.all(|(side, key)| self.was_called(side, key))
    }
}

impl Store {
    /// For each of `games` that was played here, its people. Other names in the file do not make
    /// it another game, or consent could be had with a text editor.
    pub async fn played_here(
        &self,
        games: &[GameSignature],
    ) -> Result<Vec<Option<BySide<Option<UserId>>>>, Error> {
        let found = self
            .own_records(games.iter().collect(), |_| "kind || '' = 'played'".to_owned())
            .await?;
        let people = |game: &GameSignature| {
            let (alike, [first, second]) = (found.get(&game.moves)?, &game.player_keys);
            // Someone who has played through a master's game at one screen has not made it theirs.
            let is_theirs = |own: &&Own| own.people().0[0] != own.people().0[1] || first == second;
            alike
                .iter()
                .find(|own| own.is(game))
                .or_else(|| alike.iter().find(is_theirs))
                .map(Own::people)
        };
        Ok(games.iter().map(people).collect())
    }

    /// The fingerprint of each of `games`, with each record that `owner` finds which is the same game
    /// under any names of the same players.
    pub(super) async fn renamed_duplicates(
        &self,
        owner: UserId,
        games: &[Incoming],
    ) -> Result<Vec<(String, RecordId)>, Error> {
        let games: Vec<_> = games.iter().map(|game| &game.filing.known_by).collect();
        let found =
            self.own_records(games.clone(), |bindings| found_by(Some(owner), bindings)).await?;
        let mut duplicates = Vec::new();
        for game in games {
            let alike = found.get(&game.moves).into_iter().flatten().filter(|own| own.is(game));
            duplicates.extend(alike.map(|own| (game.fingerprint.clone(), own.card.label.id)));
        }
        Ok(duplicates)
    }

    /// Those with the moves of any of `games` that meet `condition`, by those moves.
    async fn own_records(
        &self,
        games: Vec<&GameSignature>,
        condition: impl Fn(&mut Bindings) -> String,
    ) -> Result<HashMap<String, Vec<Own>>, Error> {
        let mut found = HashMap::new();
        if games.is_empty() {
            return Ok(found);
        }
        self.fingerprint_older_records().await?;
        let mut bindings = Bindings::default();
        let wanted = bindings.add_row(games.iter().map(|it| it.moves.as_str().into()));
        let sql = format!(
            "SELECT DISTINCT moves_fingerprint FROM records WHERE moves_fingerprint IN {wanted}"
        );
        for row in bindings.query(sql).persistent(false).fetch_all(&self.readers).await? {
            let print: String = row.try_get(0)?;
            let alike = self.own_records_with(&print, &condition).await?;
            found.insert(print, alike);
        }
        Ok(found)
    }

    async fn own_records_with(
        &self,
        print: &str,
        condition: impl Fn(&mut Bindings) -> String,
    ) -> Result<Vec<Own>, Error> {
        let mut bindings = Bindings::default();
        let (print, condition) = (bindings.add(print), condition(&mut bindings));
        let former = ["first", "second"].map(|side| {
            format!(
                "(SELECT string_agg(name, '\n') FROM former_names WHERE user_id = {side}_user)
                 AS {side}_former"
            )
        });
        let sql = format!(
            "SELECT {}, fingerprint, {} FROM records
             WHERE moves_fingerprint = {print} AND {condition} ORDER BY added + 0 DESC LIMIT {MOST_ALIKE}",
            Card::COLUMNS,
            former.join(", "),
        );
        let mut alike = Vec::new();
        for row in bindings.query(sql).fetch_all(&self.readers).await? {
            let keys = |column| -> Result<_, Error> {
                let names = row.try_get::<Option<String>, _>(column)?.unwrap_or_default();
                Ok(names.lines().map(player_key).collect())
            };
            let names = BySide([keys("first_former")?, keys("second_former")?]);
            alike.push(Own {
                card: Card::read(&row)?,
                fingerprint: row.try_get("fingerprint")?,
                names,
            });
        }
        Ok(alike)
    }

    /// Fills in what the migration could not work out. Once that is done, it costs one look-up.
    async fn fingerprint_older_records(&self) -> Result<(), Error> {
        loop {
            let older =
                query_scalar("SELECT id FROM records WHERE moves_fingerprint = '' LIMIT 50");
            let older: Vec<String> = older.fetch_all(&self.readers).await?;
            if older.is_empty() {
                return Ok(());
            }
            let mut prints = Vec::new();
            for id in older {
                let filed = self.record(parse(&id)?).await?;
                let work = move || filed?.record().ok().map(|it| GameSignature::new(&it).moves);
                prints.push((id, tokio::task::spawn_blocking(work).await.map_err(Error::damaged)?));
            }
            let mut transaction = self.writer.begin().await?;
            for (id, print) in prints {
                let update = query(
                    "UPDATE records SET moves_fingerprint = $2 WHERE id = $1 AND moves_fingerprint = ''",
                );
                update.bind(id).bind(print).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
    }
}
