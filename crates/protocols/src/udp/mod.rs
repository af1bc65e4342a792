//! Direct Xiangqi over UDP, as the programs written from 《Java游戏编程原理与实践教程》 play it.
//!
//! A [`Link`] is one end. It speaks the textbook's bare [`Message`]s until the other end turns out
//! to be a Qishe, and from then on numbers them and repeats each until it is acknowledged. It has
//! no socket and no clock: datagrams and milliseconds are passed in.

mod conversation;
mod envelope;
mod handshake;
mod link;
mod message;
mod pieces;

pub use conversation::Conversation;
pub use link::{Absence, Fault, Heard, Link};
pub use message::{Dialect, Encoding, Message, Request};
pub use pieces::{NumberedMove, Pieces};
