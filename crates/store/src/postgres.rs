//! Reaching a PostgreSQL server, and saying plainly why that failed without giving a password away.

use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Executor, query_as};
use tokio::time::timeout;
use url::Url;

use crate::Error;

const OLDEST_VERSION: i64 = 13;
const PATIENCE: Duration = Duration::from_secs(10);

/// A frozen node's locks must end before its lease does, or nobody could take its tables. And a
/// move is acknowledged only when it is on disk, whatever the server's habit. Compiling a
/// search's plan takes the server a second or two, far longer than running it.
pub(crate) const NODE_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// `text` without its user, password and parameters.
pub(crate) fn shown(text: &str) -> Result<String, Error> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "postgres" | "postgresql"));
    // A password with a `/`, `?` or `#` in it spills into the parts that would be shown.
    let is_whole = |url: &Url| {
        let spilt =
            [Some(url.path()), url.fragment(), url.query().filter(|_| url.path().is_empty())];
        !url.cannot_be_a_base() && !spilt.into_iter().flatten().any(|part| part.contains('@'))
    };
    let url = url.filter(is_whole).ok_or(Error::BadUrl)?;
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    Ok(format!("postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path()))
}

/// Connects to a server that is fit to hold a club.
pub(crate) async fn connect(options: &AnyConnectOptions) -> Result<AnyConnection, Error> {
    let connected = timeout(PATIENCE, options.connect()).await.map_err(|_| Error::Silent)?;
    let mut connection = connected.map_err(with_remedy)?;
    let (version, encoding): (i64, String) = query_as(
        "SELECT CAST(current_setting('server_version_num') AS BIGINT),
             current_setting('server_encoding')",
    )
    .fetch_one(&mut connection)
    .await?;
    require_fit(version / 10_000, &encoding).map(|()| connection)
}

/// sqlx always sends this parameter when it connects through its `Any` driver.
fn with_remedy(error: sqlx::Error) -> Error {
    match Error::from(error) {
        refusal if refusal.to_string().contains("extra_float_digits") => Error::Unfit(format!(
            "{refusal} (add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini)"
        )),
        other => other,
    }
}

pub(crate) async fn connect_as_node(options: &AnyConnectOptions) -> Result<AnyConnection, Error> {
    let mut connection = connect(options).await?;
    connection.execute(NODE_SETTINGS).await?;
    Ok(connection)
}

fn require_fit(version: i64, encoding: &str) -> Result<(), Error> {
    if version < OLDEST_VERSION {
        Err(Error::Unfit(format!(
            "it is PostgreSQL {version}, and Qishe needs {OLDEST_VERSION} or later"
        )))
    } else if encoding != "UTF8" {
        Err(Error::Unfit(format!("its encoding is {encoding}, and Qishe needs UTF8")))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{require_fit, shown};

    #[test]
    fn no_password_is_shown_however_it_is_written() {
        let plain = shown("postgresql://me:s%2Fecret@db:5433/club?password=secret&user=a@b");
        assert_eq!(plain.ok().as_deref(), Some("postgres://db:5433/club"));
        for spilt in ["12/secret", "12?secret", "12#secret", "se/cret"] {
            assert!(shown(&format!("postgres://me:{spilt}@db/club")).is_err(), "{spilt}");
        }
        assert!(shown("postgres:me:secret").is_err() && shown("mysql://db/club").is_err());
    }

    #[test]
    fn an_old_server_is_refused_by_its_version() {
        let refusal = require_fit(12, "UTF8").err().map(|error| error.to_string());
        assert_eq!(refusal.as_deref(), Some("it is PostgreSQL 12, and Qishe needs 13 or later"));
        assert!(require_fit(13, "UTF8").is_ok());
    }
}
