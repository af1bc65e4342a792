//! A style as a file: JSON that begins with its version.

use serde::Deserialize;
use thiserror::Error;

use super::{Contents, Preferences, Style};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadStyle {
    #[error("this is not a style file: {0}")]
    NotAStyle(String),
    #[error("this style has format {0}, which needs a newer Qishe")]
    Newer(u32),
}

impl TryFrom<Contents> for Style {
    type Error = BadStyle;

    fn try_from(contents: Contents) -> Result<Style, BadStyle> {
        let has_sound_figures =
            contents.book.is_sound() && contents.preferences.iter().all(Preferences::is_sound);
        let flaw = (contents.qishe_style != VERSION)
            .then_some("its format is unknown")
            .or(contents.card.flaw(contents.game))
            .or((!has_sound_figures).then_some("its figures are out of range"));
        flaw.map_or(Ok(Style(contents)), |flaw| Err(BadStyle::NotAStyle(flaw.to_owned())))
    }
}

impl Style {
    /// No learned style comes near this.
    pub const MOST_BYTES: usize = 256 << 10;

    pub fn read(bytes: &[u8]) -> Result<Style, BadStyle> {
        #[derive(Deserialize)]
        struct Header {
            qishe_style: u32,
        }

        if bytes.len() > Style::MOST_BYTES {
            return Err(BadStyle::NotAStyle("it is too large".to_owned()));
        }
        // An editor on Windows may have added a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let unreadable = |error: serde_json::Error| BadStyle::NotAStyle(error.to_string());
        match serde_json::from_slice::<Header>(bytes).map_err(unreadable)?.qishe_style {
            newer if newer > VERSION => Err(BadStyle::Newer(newer)),
            _ => serde_json::from_slice::<Contents>(bytes).map_err(unreadable)?.try_into(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a style is plain data")
    }
}
