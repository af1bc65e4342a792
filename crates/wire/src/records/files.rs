//! A record as a file.

use qishe_records::{Format, Record};
use qishe_rules::Side;

use super::FormatChoice;
use crate::{ClubCode, Error};

/// Four bytes each must fit a file system's 255, with the ending.
const NAME_CHARACTERS: usize = 60;

pub struct Download {
    /// Safe as a file's name on any system.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn safe_name(kind: &str, title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = [kind].into_iter().chain(words).collect::<Vec<_>>().join("-");
    format!("{}.{extension}", name.chars().take(NAME_CHARACTERS).collect::<String>())
}

impl Download {
    pub fn of(record: &Record, format: Format) -> Result<Download, Error> {
        let bytes = record.write(format).map_err(|why| ClubCode::BadFormat.because(why))?.bytes;
        let players = Vec::from_iter(Side::ALL.into_iter().filter_map(|side| record.player(side)));
        let title = record.tag("Title").map_or_else(|| players.join(" - "), str::to_owned);
        Ok(Download { name: safe_name(record.game().name(), &title, format.extension()), bytes })
    }
}

impl FormatChoice {
    pub fn all_for(record: &Record) -> Vec<FormatChoice> {
        let choice =
            |&format| Some(FormatChoice { format, losses: record.write(format).ok()?.losses });
        Format::ALL.iter().filter_map(choice).collect()
    }
}
