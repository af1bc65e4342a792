//! Carries one client's messages, and ends its socket when it is silent, slow or unwelcome.

use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use qishe_club::sockets::Client;
use qishe_club::sockets::wire::ServerMessage;
use qishe_club::{Error, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;

use super::frames::{Socket, send};
use super::round_trip::RoundTrip;
use crate::extract::{read_json, too_large};

/// Any message shows a client that the club is there, so a busy socket beats less often.
const HEARTBEAT: Duration = Duration::from_secs(5);
const BUSY_HEARTBEAT: Duration = Duration::from_secs(15);

const SILENT_FOR_AT_MOST: Duration = Duration::from_secs(20);

enum End {
    /// The client has gone, or is too slow to be told anything.
    Closed,
    Dismissed(Error),
}

impl From<Error> for End {
    fn from(error: Error) -> End {
        End::Dismissed(error)
    }
}

pub(super) async fn run(socket: &mut Socket, mut client: Client) {
    let end = converse(socket, &mut client).await;
    drop(client);
    let Err(End::Dismissed(error)) = end else { return };
    let farewell = vec![json(&ServerMessage::Dismissed { error })];
    if send(socket, farewell, Some(Frame::close(None))).await.is_some() {
        // Closing with input unread resets the connection, and the last message with it.
        sleep(Duration::from_secs(1)).await;
    }
}

async fn converse(socket: &mut Socket, client: &mut Client) -> Result<(), End> {
    let mut round_trip = RoundTrip::default();
    let [mut last_heard, mut last_beat] = [Instant::now(); 2];
    let mut beat_due = last_beat + HEARTBEAT;
    let mut alarm = pin!(sleep_until(beat_due));
    send(socket, Vec::new(), Some(Frame::ping(round_trip.ping()))).await.ok_or(End::Closed)?;
    loop {
        let outgoing = tokio::select! {
            frame = socket.next() => {
                last_heard = Instant::now();
                // Nothing can be read after an error. A client that is still there sent too much.
                match frame.ok_or(End::Closed)?.map_err(|_| too_large())? {
                    frame @ (Message::Text(_) | Message::Binary(_)) => {
                        client.receive(read_json(&frame.into_data()), round_trip.millis()).await?
                    }
                    Message::Pong(payload) => {
                        round_trip.pong(&payload);
                        continue;
                    }
                    Message::Ping(_) | Message::Close(_) | Message::Frame(_) => continue,
                }
            }
            delivery = client.next() => client.deliver(delivery).await?,
            () = &mut alarm => {
                let now = Instant::now();
                if now >= beat_due {
                    if last_heard < last_beat && now > last_heard + SILENT_FOR_AT_MOST {
                        return Err(End::Closed);
                    }
                    let outgoing = client.heartbeat().await?;
                    send(socket, outgoing, Some(Frame::ping(round_trip.ping()))).await.ok_or(End::Closed)?;
                    (last_beat, beat_due) = (now, now + HEARTBEAT);
                }
                alarm.as_mut().reset(beat_due);
                continue;
            }
        };
        if !outgoing.is_empty() {
            send(socket, outgoing, None).await.ok_or(End::Closed)?;
            beat_due = (Instant::now() + HEARTBEAT).min(last_beat + BUSY_HEARTBEAT);
        }
    }
}
