//! The connection to NATS, which mends itself.

use std::time::Duration;

use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use percent_encoding::percent_decode_str;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use url::Url;

const OLDEST_VERSION: (i64, i64) = (2, 2);

/// The server's default. Some searches and reports need most of it.
const LARGEST_MESSAGE: usize = 1 << 20;

const PING_EVERY: Duration = Duration::from_secs(2);
const RECONNECT_EVERY: Duration = Duration::from_millis(200);

/// Why NATS cannot be used. It never holds a password.
#[derive(Debug, thiserror::Error)]
pub enum BadNats {
    #[error(
        "cannot use --nats: expected nats://USER:PASSWORD@HOST:PORT, with any / ? # , or @ in the \
         password written as %2F %3F %23 %2C or %40"
    )]
    Url,
    #[error("cannot use NATS at {at}: {cause}")]
    Server { at: String, cause: String },
}

/// What happens to the connection.
pub(super) enum ConnectionEvent {
    Cut,
    Restored,
    /// Messages came faster than they were read, and some were dropped.
    Overflowed,
}

pub struct Nats {
    client: Client,
    /// The servers, without credentials.
    at: String,
    pub(super) events: Option<UnboundedReceiver<ConnectionEvent>>,
}

fn parse(text: &str) -> Option<Url> {
    let url = Url::parse(text.trim()).ok()?;
    let is_bare = matches!(url.path(), "" | "/") && url.query().or(url.fragment()).is_none();
    (is_bare && url.has_host() && matches!(url.scheme(), "nats" | "tls")).then_some(url)
}

/// A user without a password is a token.
fn with_credentials(options: ConnectOptions, url: &Url) -> ConnectOptions {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    match (url.username(), url.password()) {
        (user, Some(password)) => options.user_and_password(decoded(user), decoded(password)),
        ("", None) => options,
        (token, None) => options.token(decoded(token)),
    }
}

impl Nats {
    /// `urls` names the servers of one NATS cluster, between commas. The first has the credentials.
    pub async fn connect(urls: &str) -> Result<Nats, BadNats> {
        let urls: Vec<Url> =
            urls.split(',').map(parse).collect::<Option<_>>().ok_or(BadNats::Url)?;
        let bare = urls.iter().map(|url| {
            let (host, port) = (url.host_str().unwrap_or_default(), url.port().unwrap_or(4222));
            format!("{}://{host}:{port}", url.scheme())
        });
        let at = bare.clone().collect::<Vec<_>>().join(",");
        let servers: Result<Vec<ServerAddr>, _> = bare.map(|url| url.parse()).collect();

        let (sender, events) = unbounded_channel();
        let options = with_credentials(ConnectOptions::new(), &urls[0])
            .name("qishe")
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(
                |tries| if tries > 1 { RECONNECT_EVERY } else { Duration::ZERO },
            )
            .event_callback(move |event| {
                let _ = match event {
                    Event::Disconnected => sender.send(ConnectionEvent::Cut),
                    Event::Connected => sender.send(ConnectionEvent::Restored),
                    Event::SlowConsumer(_) => sender.send(ConnectionEvent::Overflowed),
                    _ => Ok(()),
                };
                async {}
            });
        let client =
            options.connect(servers.map_err(|_| BadNats::Url)?).await.map_err(|error| {
                let cause = match error.kind() {
                    ConnectErrorKind::AuthorizationViolation => {
                        "the user or password is wrong".into()
                    }
                    ConnectErrorKind::TimedOut => "it does not answer as NATS would".into(),
                    _ => error.to_string().replace(char::is_control, " "),
                };
                BadNats::Server { at: at.clone(), cause }
            })?;
        let nats = Nats { client, at, events: Some(events) };
        nats.require_fit().map(|()| nats)
    }

    fn require_fit(&self) -> Result<(), BadNats> {
        let ((major, minor), info) = (OLDEST_VERSION, self.client.server_info());
        if !self.client.is_server_compatible(major, minor, 0) {
            let version = info.version.escape_debug();
            Err(self.unusable(format!(
                "it is version {version}, and Qishe needs {major}.{minor} or later"
            )))
        } else if info.max_payload < LARGEST_MESSAGE {
            Err(self.unusable(format!("its max_payload must be {LARGEST_MESSAGE} or more")))
        } else {
            Ok(())
        }
    }

    pub(super) fn unusable(&self, cause: impl ToString) -> BadNats {
        BadNats::Server { at: self.at.clone(), cause: cause.to_string() }
    }

    pub(super) fn can_carry(message: &[u8]) -> bool {
        message.len() <= LARGEST_MESSAGE
    }

    /// Each message to a subject that is `shared` goes to only one of those who listen.
    pub(super) async fn listen(
        &self,
        subject: String,
        is_shared: bool,
    ) -> Result<BoxStream<'static, Vec<u8>>, BadNats> {
        let subscriber = match is_shared {
            true => self.client.queue_subscribe(subject, "nodes".into()).await,
            false => self.client.subscribe(subject).await,
        };
        let subscriber = subscriber.map_err(|cause| self.unusable(cause))?;
        Ok(subscriber.map(|message| message.payload.into()).boxed())
    }

    pub(super) async fn publish(&self, subject: String, message: Vec<u8>) {
        if let Err(error) = self.client.publish(subject, message.into()).await {
            tracing::warn!(%error, "a message to another node was not sent");
        }
    }

    pub(super) async fn flush(&self) {
        let _ = self.client.flush().await;
    }
}
