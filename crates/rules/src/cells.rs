//! What stands on some of a board's squares.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use crate::name::{Name, Named};

/// Squares by name, with what each holds: a FEN letter in Xiangqi, `X` for a black stone or disc,
/// `O` for a white one, and `-` for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(value_type = BTreeMap<String, char>))]
pub struct Cells(
    // In order of name. A view has one for every legal move, so the usual few allocate nothing.
    SmallVec<[(Name, char); 2]>,
);

impl Cells {
    pub(crate) fn new(cells: impl IntoIterator<Item = (impl Named, char)>) -> Cells {
        Cells::sorted(cells.into_iter().map(|(square, holds)| (square.name(), holds)))
    }

    fn sorted(cells: impl Iterator<Item = (Name, char)>) -> Cells {
        let mut cells = Cells(cells.collect());
        cells.0.sort_by(|(one, _), (other, _)| one.bytes().cmp(other.bytes()));
        cells.0.dedup_by(|(one, _), (other, _)| one.bytes().eq(other.bytes()));
        cells
    }

    /// Each square's name and what it holds, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, char)> {
        self.0.iter().map(|(square, holds)| (square.as_str(), *holds))
    }

    /// The same as a map.
    pub fn to_map(&self) -> BTreeMap<String, char> {
        self.iter().map(|(square, holds)| (square.to_owned(), holds)).collect()
    }
}

/// A name that is too long for any board's square is left out.
impl<S: Display> FromIterator<(S, char)> for Cells {
    fn from_iter<I: IntoIterator<Item = (S, char)>>(cells: I) -> Cells {
        Cells::sorted(cells.into_iter().filter_map(|(square, holds)| {
            let mut name = Name::new();
            write!(name, "{square}").ok().map(|()| (name, holds))
        }))
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cells, D::Error> {
        Ok(BTreeMap::<String, char>::deserialize(deserializer)?.into_iter().collect())
    }
}
