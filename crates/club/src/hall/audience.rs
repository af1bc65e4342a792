//! The hall differs for those who may see different pupils, and is written once for each such group.

use parking_lot::Mutex;
use qishe_store::{Directory, Sight};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};

/// A page of the hall as one group is sent it. It means nothing on another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct HallPage {
    pub(crate) number: u32,
    /// A place in [`Sights`].
    pub(super) sight: usize,
}

/// Every sight with which the hall has been entered: about one for each class.
#[derive(Default)]
pub(super) struct Sights(Mutex<Vec<Sight>>);

impl Sights {
    pub(super) fn page(&self, number: u32, sight: Sight) -> HallPage {
        let mut known = self.0.lock();
        let place = known.iter().position(|it| *it == sight).unwrap_or_else(|| {
            known.push(sight);
            known.len() - 1
        });
        HallPage { number, sight: place }
    }

    pub(super) fn viewpoint<'a>(&self, place: usize, directory: &'a Directory) -> Viewpoint<'a> {
        Viewpoint { sight: self.0.lock()[place].clone(), directory }
    }
}

/// A sight, with the directory that it is read against.
pub(super) struct Viewpoint<'a> {
    sight: Sight,
    directory: &'a Directory,
}

impl<'a> Viewpoint<'a> {
    pub(super) fn of(viewer: Option<UserId>, directory: &'a Directory) -> Viewpoint<'a> {
        Viewpoint { sight: directory.sight_of(viewer), directory }
    }

    pub(super) fn shows(&self, person: UserId) -> bool {
        self.directory.shows(&self.sight, person)
    }

    pub(super) fn shows_all(&self, people: &[UserId]) -> bool {
        people.iter().all(|&person| self.shows(person))
    }

    pub(super) fn hidden(&self) -> impl Iterator<Item = UserId> {
        self.directory.hidden_from(&self.sight)
    }
}
