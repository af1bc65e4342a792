//! Makes a collection of each folder, zip or CBL of an import, with a chapter for each folder in it.

use std::collections::HashMap;

use qishe_store::Chapter;
use qishe_table::RecordId;

use super::MOST_RECORDS;
use super::order::natural_key;
use crate::library::TAG_CHARACTERS;

/// The records that came from each file, in the order that they have there.
#[derive(Default)]
pub(in crate::library) struct Contents(HashMap<String, Vec<RecordId>>);

pub(in crate::library) struct Book {
    pub(super) title: String,
    /// Several may have one title, and a record may be in several.
    pub(super) chapters: Vec<Chapter>,
}

struct File {
    /// Its folders and then its name, without the ending of a zip or of the file.
    path: Vec<String>,
    is_a_library: bool,
    records: Vec<RecordId>,
}

impl File {
    fn new((path, records): (String, Vec<RecordId>)) -> File {
        let ending = |name: &str| name.rsplit_once('.').map(|it| it.1.to_ascii_lowercase());
        let names = path.rsplit(['/', '\\']).filter(|name| !name.trim().is_empty()).enumerate();
        let name = |(depth, name): (usize, &str)| {
            let has_ending = depth == 0 || ending(name).as_deref() == Some("zip");
            let stem = name.rsplit_once('.').filter(|it| has_ending && !it.0.trim().is_empty());
            stem.map_or(name, |it| it.0).replace(char::is_control, " ").trim().to_owned()
        };
        let is_a_library = ending(&path).as_deref() == Some("cbl");
        let mut path: Vec<_> = names.map(name).collect();
        path.reverse();
        File { path, is_a_library, records }
    }

    /// A file of several games is a chapter by itself.
    fn folders(&self) -> &[String] {
        let is_a_folder = self.is_a_library || (self.records.len() > 1 && self.path.len() > 1);
        &self.path[..self.path.len().saturating_sub(usize::from(!is_a_folder))]
    }
}

fn short(title: &str) -> String {
    title.chars().take(TAG_CHARACTERS).collect::<String>().trim().to_owned()
}

/// The books of `files`, which share their folders down to `depth`, counted from 0.
fn gather(files: &[File], depth: usize, books: &mut Vec<Book>) {
    let size: usize = files.iter().map(|file| file.records.len()).sum();
    let title = short(&files[0].folders()[depth]);
    let parts =
        files.chunk_by(|one, next| one.folders().get(depth + 1) == next.folders().get(depth + 1));
    let parts: Vec<_> = parts.collect();
    let mut kept = Vec::new();
    for part in &parts {
        // A zip of one folder is that folder. And what is too large for a book is a shelf of them.
        let is_a_book = part[0].folders().len() > depth + 1
            && (size > MOST_RECORDS || (parts.len() == 1 && part[0].path.len() > depth + 2));
        if is_a_book { gather(part, depth + 1, books) } else { kept.extend(*part) }
    }
    let placed = kept.iter().flat_map(|file| file.records.iter().map(move |&id| (*file, id)));
    let placed: Vec<_> = placed.collect();
    for (number, volume) in (1..).zip(placed.chunks(MOST_RECORDS)) {
        let chapter = |run: &[(&File, RecordId)]| Chapter {
            title: short(&run[0].0.folders()[depth + 1..].join(" / ")),
            records: run.iter().map(|it| it.1).collect(),
        };
        let runs = volume.chunk_by(|one, next| one.0.folders() == next.0.folders());
        let title = if number == 1 { title.clone() } else { format!("{title} ({number})") };
        books.push(Book { title, chapters: runs.map(chapter).collect() });
    }
}

impl Contents {
    pub(in crate::library) fn add(&mut self, file: &str, record: RecordId) {
        self.0.entry(file.to_owned()).or_default().push(record);
    }

    pub(in crate::library) fn into_books(self) -> Vec<Book> {
        let mut files: Vec<_> = self.0.into_iter().map(File::new).collect();
        files.retain(|file| !file.folders().is_empty());
        files.sort_by_cached_key(|file| {
            let key = |name: &String| (natural_key(name), name.clone());
            (Vec::from_iter(file.folders().iter().map(key)), file.path.last().map(key))
        });
        let mut books = Vec::new();
        for alike in files.chunk_by(|one, next| one.path[0] == next.path[0]) {
            gather(alike, 0, &mut books);
        }
        books
    }
}
