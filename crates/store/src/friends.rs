//! Who has asked whom to be friends. Two who have asked each other are.

use qishe_table::UserId;
use sqlx::query;

use crate::{Error, Store, User};

/// Each list is in the order of names.
pub struct Circle {
    pub friends: Vec<User>,
    /// Those who wait for this person's answer: the first 200.
    pub asking: Vec<User>,
    /// Those whose answer this person waits for.
    pub asked: Vec<User>,
}

impl Store {
    pub async fn circle_of(&self, user: UserId) -> Result<Circle, Error> {
        let people = async |rest| -> Result<Vec<User>, Error> {
            let select = query(User::select(rest)).bind(user.as_str());
            select.fetch_all(&self.readers).await?.into_iter().map(User::read).collect()
        };
        let friends = "JOIN friends ON friend_id = id WHERE user_id = $1
             AND id IN (SELECT user_id FROM friends WHERE friend_id = $1) ORDER BY name";
        let asked = "JOIN friends ON friend_id = id WHERE user_id = $1
             AND id NOT IN (SELECT user_id FROM friends WHERE friend_id = $1) ORDER BY name";
        let asking = "JOIN friends ON user_id = id WHERE friend_id = $1
             AND id NOT IN (SELECT friend_id FROM friends WHERE user_id = $1) ORDER BY name LIMIT 200";
        Ok(Circle {
            friends: people(friends).await?,
            asking: people(asking).await?,
            asked: people(asked).await?,
        })
    }

    pub async fn befriend(&self, user: UserId, other: UserId) -> Result<(), Error> {
        let insert = query(
            "INSERT INTO friends (user_id, friend_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        insert.bind(user.as_str()).bind(other.as_str()).execute(&self.writer).await?;
        Ok(())
    }

    /// Ends a friendship, or a request from either. Returns whether there was one.
    pub async fn unfriend(&self, user: UserId, other: UserId) -> Result<bool, Error> {
        let delete = query(
            "DELETE FROM friends
             WHERE (user_id = $1 AND friend_id = $2) OR (user_id = $2 AND friend_id = $1)",
        );
        let deleted = delete.bind(user.as_str()).bind(other.as_str()).execute(&self.writer).await?;
        Ok(deleted.rows_affected() > 0)
    }
}
