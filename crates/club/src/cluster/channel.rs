//! One room's messages to the same room on other nodes.

use std::marker::PhantomData;
use std::sync::Arc;

use qishe_store::NodeId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::link::Link;
use super::{Node, To};
use crate::text::json;

/// All channels share one connection, so what a node sends on several arrives in the same order.
pub(crate) struct Channel<M> {
    name: &'static str,
    link: Option<Link>,
    messages: PhantomData<fn(M)>,
}

impl<M> Channel<M> {
    pub(super) fn new(node: Option<&Node>, name: &'static str) -> Channel<M> {
        Channel { name, link: node.map(|node| node.link.clone()), messages: PhantomData }
    }
}

impl<M: Serialize + DeserializeOwned + 'static> Channel<M> {
    /// False if the message has surely not gone: there is no connection, or it is too large.
    pub(crate) fn send(&self, to: To, message: &M) -> bool {
        self.link.as_ref().is_some_and(|link| link.send(to, self.name, &json(message)))
    }

    /// `hear` may not wait, so that messages take effect in order.
    pub(crate) fn listen<R: Send + Sync + 'static>(
        &self,
        room: &Arc<R>,
        hear: impl Fn(&Arc<R>, NodeId, M) + Send + Sync + 'static,
    ) {
        let (Some(link), name, room) = (&self.link, self.name, room.clone()) else { return };
        let read = move |from, bytes: &[u8]| match serde_json::from_slice(bytes) {
            Ok(message) => hear(&room, from, message),
            // The cause would quote the message, which may be private.
            Err(_) => tracing::warn!(%from, name, "a message from another node cannot be read"),
        };
        let earlier = link.listeners.write().insert(name.as_bytes(), Box::new(read));
        assert!(earlier.is_none(), "two channels are called {name}");
    }
}
