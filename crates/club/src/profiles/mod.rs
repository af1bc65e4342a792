//! Profiles and leaderboards.

pub mod wire;

use std::sync::Arc;

use qishe_store::{Played, Store};
use qishe_table::{Pool, UserId};

use crate::Error;
use crate::accounts::wire::Person;
use crate::accounts::{Accounts, names};
use crate::catalog::imitation;
use crate::profiles::wire::{Leader, PlayedGame, Profile, Score, Standing};
use crate::services::Services;
use crate::tables::{rating_change, rating_view};

impl From<Played> for PlayedGame {
    fn from(game: Played) -> PlayedGame {
        let (opponent_id, opponent) = game.opponent.unzip();
        PlayedGame {
            table: game.table,
            pool: game.pool,
            opponent: opponent.or(game.opponent_program),
            opponent_id,
            opponent_level: game.opponent_level,
            opponent_style: None,
            score: match game.half_points {
                0 => Score::Loss,
                1 => Score::Draw,
                _ => Score::Win,
            },
            plies: game.plies,
            rating_change: game.ratings.map(rating_change),
            at: game.ended_at,
        }
    }
}

pub struct Profiles {
    store: Arc<Store>,
    accounts: Arc<Accounts>,
}

impl Profiles {
    pub(crate) fn new(services: &Services, accounts: Arc<Accounts>) -> Arc<Profiles> {
        Arc::new(Profiles { store: services.store.clone(), accounts })
    }

    /// Whoever has that whole name, if `viewer` may see them.
    pub async fn find(&self, name: &str, viewer: Option<UserId>) -> Result<Option<Person>, Error> {
        let user = self.store.user_named(&names::search_key(&names::as_given(name).shown)).await?;
        Ok(user.filter(|it| self.accounts.directory().sees(viewer, it.id)).map(|it| (&it).into()))
    }

    pub async fn profile(&self, id: UserId, viewer: Option<UserId>) -> Result<Profile, Error> {
        let user = self.accounts.person_seen_by(viewer, id).await?;
        let standings = self.standings(id, None).await?;
        let online = self.accounts.online.lock().get(id).is_some();
        Ok(Profile { person: (&user).into(), online, standings })
    }

    /// They count private games against the computer too, from `private_since` on.
    pub(crate) async fn standings(
        &self,
        id: UserId,
        private_since: Option<i64>,
    ) -> Result<Vec<Standing>, Error> {
        let tallies = self.store.tallies_of(id, private_since).await?;
        let mut standings = Vec::new();
        for pool in Pool::ALL {
            let [losses, draws, wins] = [0, 1, 2].map(|half_points| {
                let tally =
                    tallies.iter().find(|it| (it.pool, it.half_points) == (pool, half_points));
                tally.map_or(0, |tally| tally.games)
            });
            let history = self.store.rating_history(id, pool).await?.into_iter();
            standings.push(Standing {
                pool,
                rating: self.store.rating(id, pool).await?.map(rating_view),
                history: history.map(|(at, rating)| (at, rating.round() as i32)).collect(),
                wins,
                draws,
                losses,
            });
        }
        Ok(standings)
    }

    /// A page of someone's public games that ended before `before`, newest first.
    pub async fn games_of(
        &self,
        id: UserId,
        viewer: Option<UserId>,
        before: Option<i64>,
    ) -> Result<Vec<PlayedGame>, Error> {
        self.games_with_private(id, viewer, before, None).await
    }

    /// The same, with their private games against the computer from `since` on.
    pub(crate) async fn games_with_private(
        &self,
        id: UserId,
        viewer: Option<UserId>,
        before: Option<i64>,
        since: Option<i64>,
    ) -> Result<Vec<PlayedGame>, Error> {
        self.accounts.person_seen_by(viewer, id).await?;
        let mut games = Vec::new();
        for game in self.store.games_of(id, viewer, before, since).await? {
            let opponent_style = match game.opponent_style {
                Some(style) => self.store.style_name(style).await?.map(imitation),
                None => None,
            };
            games.push(PlayedGame { opponent_style, ..game.into() });
        }
        Ok(games)
    }

    pub async fn leaderboard(
        &self,
        pool: Pool,
        viewer: Option<UserId>,
    ) -> Result<Vec<Leader>, Error> {
        let ranked = self.store.leaderboard(pool, viewer).await?.into_iter();
        Ok(ranked
            .map(|it| Leader {
                id: it.user,
                name: it.name,
                bot: it.is_bot,
                rating: rating_view(it.rating),
            })
            .collect())
    }
}
