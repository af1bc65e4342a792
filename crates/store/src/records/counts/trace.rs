//! What one record puts into the counts: its result, who may find it, and its first moves.
//!
//! As bytes, it is the result's code, the number of readers, and then each reader and each step in
//! eight bytes.

use qishe_records::{GameResult, Record};
use qishe_rules::Side;
use qishe_table::UserId;

use crate::records::terms::user_term;
use crate::{Card, Error, Filed, Origin};

/// Gives the moves of a record that count: each as its position's key and its number there.
pub type StepsOf = fn(&Record) -> Vec<(u64, u16)>;

/// A result is stored as its place in this list.
pub(super) const RESULTS: [Option<GameResult>; 4] = [
    None,
    Some(GameResult::Win(Side::First)),
    Some(GameResult::Draw),
    Some(GameResult::Win(Side::Second)),
];

/// Whose counts a record is in. Someone's explorer adds their own to everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reader(u64);

impl Reader {
    pub(super) const EVERYONE: Reader = Reader(0);

    pub(super) fn person(user: UserId) -> Reader {
        Reader(user_term(user) as u64)
    }
}

/// A move in a position: 48 bits of the position's key, and then the move's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step(pub(super) u64);

impl Step {
    /// A canonical key is the least of several, so it is its low bits that are evenly spread.
    pub(super) fn new(position: u64, number: u16) -> Step {
        Step(position << 16 | u64::from(number))
    }

    pub(super) fn position(self) -> u64 {
        self.0 >> 16
    }

    pub(super) fn number(self) -> u16 {
        self.0 as u16
    }

    pub(super) fn bucket(self) -> u8 {
        (self.0 >> 56) as u8
    }

    /// The step as it is filed for `reader`: under a position of their own, in the same bucket.
    pub(super) fn seen_by(self, reader: Reader) -> Step {
        Step(self.0 ^ (reader.0 & 0x00FF_FFFF_FFFF_0000))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Trace {
    /// A place in [`RESULTS`].
    pub(super) result: u8,
    readers: Vec<Reader>,
    pub(super) steps: Vec<Step>,
}

/// A copy, or what was saved from a table, would count a game twice. And a line that was saved
/// without a result was never played.
fn is_a_game(Card { label, result, .. }: &Card) -> bool {
    let is_entered = label.holders.0 == [None; 2] && result.is_some();
    label.copy_of.is_none() && (label.origin != Origin::Saved || is_entered)
}

/// The condition that an imported record has a duplicate which is a game, is found by all who find it,
/// and comes before it. Listed records come first, and then older ones.
pub(super) const HAS_COUNTED_DUPLICATE: &str = "kind = 'imported' AND EXISTS (
    SELECT 1 FROM records AS twin WHERE twin.fingerprint = records.fingerprint
        AND twin.copy_of IS NULL
        AND (twin.kind || '' = 'imported' OR (twin.kind || '' = 'saved' AND twin.result IS NOT NULL
            AND COALESCE(twin.first_user, twin.second_user) IS NULL
            AND COALESCE(twin.first_level, twin.second_level) IS NULL))
        AND (twin.is_shared = 1 OR (records.is_shared = 0 AND twin.owner || '' = records.owner))
        AND (twin.is_shared > records.is_shared OR twin.added + 0 < records.added))";

/// Those whose searches find the record, as `search::found_by` has it. A count names nobody, so
/// a pupil's shared game is in everyone's.
fn readers(Card { label, .. }: &Card) -> Vec<Reader> {
    let mut readers: Vec<_> = match label.origin {
        _ if label.is_shared => return vec![Reader::EVERYONE],
        Origin::Played => Side::ALL.into_iter().filter_map(|side| label.person(side)).collect(),
        Origin::Saved | Origin::Imported => label.owner.into_iter().collect(),
    };
    readers.dedup();
    readers.into_iter().map(Reader::person).collect()
}

impl Trace {
    /// `None` if the record counts for nothing. One that is damaged must not hold up the others.
    pub(super) fn of(filed: &Filed, steps_of: StepsOf) -> Option<Trace> {
        let card = Some(&filed.card).filter(|card| is_a_game(card))?;
        let warn =
            |error: &Error| tracing::warn!(%error, id = %card.label.id, "a record is not counted");
        let steps = steps_of(&filed.record().inspect_err(warn).ok()?);
        Some(Trace {
            result: RESULTS.iter().position(|&result| result == card.result)? as u8,
            readers: readers(card),
            steps: steps
                .into_iter()
                .map(|(position, number)| Step::new(position, number))
                .collect(),
        })
    }

    /// Each step as it is filed for each reader.
    pub(super) fn filed_steps(&self) -> impl Iterator<Item = Step> {
        self.readers.iter().flat_map(|&reader| self.steps.iter().map(move |it| it.seen_by(reader)))
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Trace, Error> {
        let damaged = || Error::damaged("a record's trace");
        let (&[result @ 0..4, readers], rest) = bytes.split_first_chunk().ok_or_else(damaged)?
        else {
            return Err(damaged());
        };
        let mut words = rest.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let readers = words.by_ref().take(readers.into()).map(Reader).collect();
        Ok(Trace { result, readers, steps: words.map(Step).collect() })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let words = self.readers.iter().map(|it| it.0).chain(self.steps.iter().map(|it| it.0));
        let head = [self.result, self.readers.len() as u8];
        head.into_iter().chain(words.flat_map(u64::to_le_bytes)).collect()
    }
}
