//! Changes to the order and the chapters of a collection.

use std::collections::HashSet;

use qishe_store::Chapter;
use qishe_table::RecordId;

use crate::ClubCode;

fn place_of(chapters: &[Chapter], title: &str) -> Option<usize> {
    chapters.iter().position(|chapter| chapter.title == title)
}

fn take_out(chapters: &mut [Chapter], records: &[RecordId]) {
    let records: HashSet<_> = records.iter().collect();
    chapters.iter_mut().for_each(|chapter| chapter.records.retain(|it| !records.contains(it)));
}

pub(super) fn remove(chapters: &mut Vec<Chapter>, records: &[RecordId]) {
    take_out(chapters, records);
    chapters.retain(|chapter| !chapter.records.is_empty());
}

/// Puts at the end of the chapter those of `records` that are not among the `known`.
pub(super) fn append(
    chapters: &mut Vec<Chapter>,
    Chapter { title, mut records }: Chapter,
    known: &mut HashSet<RecordId>,
) {
    records.retain(|&it| known.insert(it));
    match place_of(chapters, &title) {
        _ if records.is_empty() => {}
        Some(place) => chapters[place].records.extend(records),
        None => chapters.push(Chapter { title, records }),
    }
}

pub(super) fn put(chapters: &mut Vec<Chapter>, mut moved: Chapter, before: Option<RecordId>) {
    let mut known: HashSet<_> = before.into_iter().collect();
    moved.records.retain(|&it| known.insert(it));
    take_out(chapters, &moved.records);
    let spot = chapters.iter_mut().find_map(|chapter| {
        let at = chapter.records.iter().position(|&it| Some(it) == before)?;
        Some((&mut chapter.records, at))
    });
    match spot {
        Some((records, at)) => drop(records.splice(at..at, moved.records)),
        None => append(chapters, moved, &mut HashSet::new()),
    }
    chapters.retain(|chapter| !chapter.records.is_empty());
}

pub(super) fn rename(
    chapters: &mut Vec<Chapter>,
    old: &str,
    title: String,
) -> Result<(), ClubCode> {
    match (place_of(chapters, old), place_of(chapters, &title)) {
        (None, None) => return Err(ClubCode::NoSuchCollection),
        (Some(place), None) => chapters[place].title = title,
        (Some(place), Some(other)) if place != other => {
            let records = chapters.remove(place).records;
            append(chapters, Chapter { title, records }, &mut HashSet::new());
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn move_chapter(
    chapters: &mut Vec<Chapter>,
    title: &str,
    before: Option<&str>,
) -> Result<(), ClubCode> {
    let place = |title| place_of(chapters, title).ok_or(ClubCode::NoSuchCollection);
    let (from, to) = (place(title)?, before.map_or(Ok(chapters.len()), place)?);
    let chapter = chapters.remove(from);
    chapters.insert(to - usize::from(from < to), chapter);
    Ok(())
}
