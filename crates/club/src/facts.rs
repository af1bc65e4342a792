//! How a room tells those above it that something has happened, without knowing who they are.

use std::sync::Arc;

use parking_lot::RwLock;

type Listener<T> = Box<dyn Fn(T) + Send + Sync>;

/// Listeners are called on the publisher's own task, so none may wait. A fact is lost if the
/// process dies: what must follow from it exactly once is stored with it, and worked off later.
pub(crate) struct Facts<T>(RwLock<Vec<Listener<T>>>);

impl<T> Default for Facts<T> {
    fn default() -> Self {
        Facts(RwLock::default())
    }
}

impl<T: Copy> Facts<T> {
    pub(crate) fn listen<R: Send + Sync + 'static>(&self, room: &Arc<R>, hear: fn(&Arc<R>, T))
    where
        T: 'static,
    {
        let room = room.clone();
        self.0.write().push(Box::new(move |fact| hear(&room, fact)));
    }

    pub(crate) fn publish(&self, fact: T) {
        self.0.read().iter().for_each(|hear| hear(fact));
    }
}
