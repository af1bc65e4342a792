//! A WebSocket's frames, with buffers that stay small for as long as it is open.

use std::time::Duration;

use futures_util::SinkExt;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::frame::{Frame, FrameHeader};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::MESSAGE_LIMIT;

/// Room for any usual command. It is cleared before each try at a read.
const READ_BUFFER: usize = 512;

/// The most that the head of a server's frame takes.
const HEADER_BYTES: usize = 10;

const SEND_WITHIN: Duration = Duration::from_secs(10);

pub(super) type Socket = WebSocketStream<TokioIo<Upgraded>>;

pub(super) async fn open(connection: Upgraded) -> Socket {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(Some(MESSAGE_LIMIT))
        .max_frame_size(Some(MESSAGE_LIMIT));
    Socket::from_raw_socket(TokioIo::new(connection), Role::Server, Some(config)).await
}

/// `None` if the client has gone, or is too slow. All goes in one write, and past the library's
/// buffer, which would grow to hold the longest message and never shrink.
pub(super) async fn send(
    socket: &mut Socket,
    texts: Vec<String>,
    last: Option<Frame>,
) -> Option<()> {
    let mut bytes = Vec::with_capacity(texts.iter().map(|text| HEADER_BYTES + text.len()).sum());
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    for text in texts {
        header.format(text.len() as u64, &mut bytes).ok()?;
        bytes.extend(text.as_bytes());
    }
    if let Some(frame) = last {
        frame.format(&mut bytes).ok()?;
    }
    let sent = async {
        // The library may be partway through a pong, or may have been told to close.
        socket.flush().await.ok()?;
        socket.get_mut().write_all(&bytes).await.ok()?;
        // TLS holds back what the system has no room for, until the next write or this.
        socket.get_mut().flush().await.ok()
    };
    timeout(SEND_WITHIN, sent).await.ok()?
}
