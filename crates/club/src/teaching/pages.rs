//! Where a board's pages come from, and saving them as records.

use qishe_records::Record;
use qishe_rules::Side;
use qishe_store::today;
use qishe_table::{ClassId, RecordId};

use super::Teaching;
use super::board::record_of;
use super::stored::{Page, StoredBoard};
use super::wire::{PageSource, SavedLesson};
use crate::Error;
use crate::accounts::Caller;
use crate::library::TAG_CHARACTERS;
use crate::text::checked_text;
use crate::workers::compute;
use qishe_wire::derived;

impl Teaching {
    /// Each with its title.
    pub(super) async fn pages_from(
        &self,
        caller: &Caller,
        source: PageSource,
    ) -> Result<Vec<(String, Page)>, Error> {
        let teacher = caller.known()?.id;
        let records = match source {
            PageSource::Line { line } => {
                vec![(String::new(), compute(move || Ok(line.record()?)).await?)]
            }
            PageSource::Diagram(diagram) => return Ok(vec![(String::new(), diagram.into_page()?)]),
            PageSource::Record { record } => {
                let filed = self.library.filed(record, Some(teacher)).await?;
                let nameless = move || {
                    let mut record = filed.record()?;
                    // A page must not keep a name past a rename or a deletion, nor show it to another class.
                    for side in
                        Side::ALL.into_iter().filter(|&it| filed.card.label.holders[it].is_some())
                    {
                        record.set_player(side, "");
                    }
                    let players: Vec<_> =
                        Side::ALL.into_iter().filter_map(|it| record.player(it)).collect();
                    let title = filed.card.title.unwrap_or_else(|| players.join(" – "));
                    Ok((title.chars().take(TAG_CHARACTERS).collect(), record))
                };
                vec![compute(nameless).await?]
            }
            PageSource::Puzzle { puzzle } => {
                let it = self.puzzles.whole(teacher, &puzzle).await?;
                vec![(String::new(), Record::new(it.variant, Some(&it.position), &it.line)?)]
            }
            PageSource::Homework { homework, task } => {
                self.homework.to_teach(caller, homework, task).await?
            }
        };
        Ok(records
            .into_iter()
            .map(|(title, record)| (title, Page::Record(record.into())))
            .collect())
    }

    /// Puts each page in the caller's library. To save the same again makes no second record.
    pub async fn save(
        &self,
        caller: &Caller,
        class: ClassId,
        title: &str,
    ) -> Result<SavedLesson, Error> {
        let teacher = self.classes.charge(caller, class).await?.act.by;
        let title = checked_text(title, TAG_CHARACTERS)?;
        let _alone = self.limits.one_at_a_time(teacher.id).await;
        let bookmarks = StoredBoard::read(&self.store.teaching_board(class).await?)?.pages;
        let mut records = Vec::new();
        for (number, bookmark) in (1..).zip(&bookmarks) {
            let Some(page) = self.store.teaching_page(bookmark.id).await? else { continue };
            let title = match bookmarks.len() {
                1 => title.clone(),
                _ => format!("{title} {number} {}", bookmark.title),
            };
            let id = RecordId::from_random(derived(&(teacher.id, page.id, &title, &page.body)));
            let read = move || match Page::read(&page)? {
                Page::Record(record) => Ok(Some(*record)),
                Page::Diagram { variant, position, marks } => {
                    Ok(record_of(variant, &position, &marks).ok())
                }
            };
            records.push(match compute(read).await? {
                Some(mut record) => {
                    record.set_tag("Title", &title);
                    if record.tag("Date").is_none() {
                        record.set_tag("Date", &today());
                    }
                    Some(self.library.keep_record(teacher, id, record, Default::default()).await?)
                }
                None => None,
            });
        }
        Ok(SavedLesson { records })
    }
}
