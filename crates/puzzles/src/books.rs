//! The classic Xiangqi problem books. All are from before 1912.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ProblemBook))]
pub struct Book {
    pub id: &'static str,
    pub chinese: &'static str,
    pub english: &'static str,
    /// Of its first printing, or of its preface.
    pub year: u16,
}

const fn book(id: &'static str, chinese: &'static str, english: &'static str, year: u16) -> Book {
    Book { id, chinese, english, year }
}

/// The oldest first.
pub const BOOKS: [Book; 3] = [
    book("shiqingyaqu", "适情雅趣", "The Elegant Pastime", 1570),
    book("juzhongmi", "橘中秘", "The Secret in the Tangerine", 1632),
    book("lankeshenji", "烂柯神机", "Marvels of the Rotted Axe", 1843),
];

/// Where a classic problem stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ProblemSource))]
pub struct Source {
    /// A [`Book`]'s id.
    pub book: String,
    /// Not known for every book.
    pub number: Option<u32>,
    pub title: String,
}
