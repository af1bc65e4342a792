//! Words in a record's titles and comments. Chinese has no spaces, so a text is filed under each
//! pair of letters that are neighbours, and under each character that is a word by itself.

use qishe_records::{NodeId, Record, text_key};

use super::terms::TermKind;

const TAGS: [&str; 3] = ["Title", "Event", "Opening"];
const MOST_TERMS_SOUGHT: usize = 12;

/// Each must be somewhere in the record, in either script and any case.
#[derive(Clone, Debug)]
pub struct Words(Vec<String>);

/// 著 is a simplified character too, but where games are annotated it stands for 着.
fn key(text: &str) -> String {
    text_key(text).replace('著', "着")
}

fn texts(record: &Record) -> impl Iterator<Item = String> {
    let comments = (0..=record.move_count()).filter_map(|node| record.comment(NodeId(node)));
    TAGS.into_iter().filter_map(|tag| record.tag(tag)).chain(comments).map(key)
}

fn pairs(text: &str) -> impl Iterator<Item = u64> {
    let pairs = text.chars().zip(text.chars().skip(1));
    pairs.map(|(one, next)| TermKind::Letters.term([one.into(), next.into()]))
}

fn characters(text: &str) -> impl Iterator<Item = u64> {
    text.chars().filter(|it| !it.is_ascii()).map(|it| TermKind::Letters.term([it.into()]))
}

pub(super) fn terms_of(record: &Record) -> Vec<u64> {
    texts(record).flat_map(|text| Vec::from_iter(pairs(&text).chain(characters(&text)))).collect()
}

impl Words {
    pub fn new(text: &str) -> Words {
        Words(text.split_whitespace().map(key).collect())
    }

    pub(super) fn terms(&self) -> Vec<u64> {
        let singles = self.0.iter().filter(|word| word.chars().count() == 1);
        let pairs = self.0.iter().flat_map(|word| pairs(word));
        singles.flat_map(|word| characters(word)).chain(pairs).take(MOST_TERMS_SOUGHT).collect()
    }

    pub(super) fn are_in(&self, record: &Record) -> bool {
        let text = texts(record).collect::<Vec<_>>().join(" ");
        self.0.iter().all(|word| text.contains(word))
    }
}
