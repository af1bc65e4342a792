//! What can go wrong in the store.

use std::sync::Arc;

use sqlx::migrate::MigrateError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", plainly(.0))]
    Database(Arc<sqlx::Error>),
    #[error("the data was written by a newer version of Qishe")]
    Newer,
    #[error("stored data cannot be read: {0}")]
    Damaged(String),
    #[error("another writer came first")]
    Conflict,
    #[error("the name is taken")]
    NameTaken,
    #[error("nothing can be written just now")]
    Outage,
    #[error("the store is closed")]
    Closed,
    #[error(
        "expected postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any / ? # or @ in the password \
         written as %2F %3F %23 or %40"
    )]
    BadUrl,
    #[error("the server does not answer as PostgreSQL would")]
    Silent,
    #[error("{0}")]
    Unfit(String),
    #[error("another Qishe is serving it, and to share a club every node needs --nats")]
    NotAlone,
    #[error("its nodes run a version of Qishe that this one cannot join: stop them all first")]
    OtherProtocol,
    #[error("a Qishe is serving it: stop every node first")]
    InUse,
}

fn plainly(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(refusal) => refusal.message().to_owned(),
        other => other.to_string(),
    }
}

impl Error {
    /// Whether nothing was written only because another writer came first.
    pub fn is_lost_race(&self) -> bool {
        matches!(self, Error::Conflict) || self.is_deadlock()
    }

    /// Whether PostgreSQL undid the transaction only to let another go first.
    pub(crate) fn is_deadlock(&self) -> bool {
        let Error::Database(cause) = self else { return false };
        cause.as_database_error().and_then(|it| it.code()).is_some_and(|code| code == "40P01")
    }

    pub(crate) fn damaged(cause: impl ToString) -> Error {
        Error::Damaged(cause.to_string())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        crate::damage::note_if_damage(&error);
        Error::Database(Arc::new(error))
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Error {
        match error {
            MigrateError::VersionMissing(_) => Error::Newer,
            MigrateError::Execute(error) => error.into(),
            other => sqlx::Error::from(other).into(),
        }
    }
}
