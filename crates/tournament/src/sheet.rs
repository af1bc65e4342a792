//! CSV files that spreadsheets open as they are meant.

use serde::Deserialize;
use utoipa::ToSchema;

/// That of a spreadsheet's headings.
#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SheetLanguage)]
pub enum Language {
    #[default]
    En,
    Zh,
}

impl Language {
    pub fn pick(self, [english, chinese]: [&str; 2]) -> &str {
        match self {
            Language::En => english,
            Language::Zh => chinese,
        }
    }
}

/// A spreadsheet would run text that begins as a formula does, and turn `007` or `3-1` into a
/// number or a date.
pub fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric =
        text.starts_with(|it: char| it.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    if is_formula || is_numeric { format!("'{text}") } else { text.to_owned() }
}

/// In UTF-8, with the mark that Excel needs.
pub fn write(lines: &[Vec<String>]) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut sheet = builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    lines.iter().try_for_each(|line| sheet.write_record(line)).expect("the lines are equally long");
    sheet.into_inner().expect("memory takes any write")
}
