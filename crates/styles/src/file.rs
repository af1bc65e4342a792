//! A style as a file: JSON that begins with its version.

use serde::Deserialize;
use thiserror::Error;

use crate::{Contents, Style, VIEWS, format_1};

pub(crate) const VERSION: u32 = 2;

/// So much goes to another node with every move. No learned style comes near it.
const MOST_BYTES_WITHOUT_GAMES: usize = 256 << 10;

const OUT_OF_RANGE: &str = "its figures are out of range";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadStyle {
    #[error("this is not a style file: {0}")]
    NotAStyle(String),
    #[error("this style has format {0}, which needs a newer Qishe")]
    Newer(u32),
}

impl TryFrom<Contents> for Style {
    type Error = BadStyle;

    /// Checks all but the moves of its games.
    fn try_from(mut contents: Contents) -> Result<Style, BadStyle> {
        if contents.qishe_style == format_1::VERSION {
            contents =
                format_1::migrate(contents).ok_or(BadStyle::NotAStyle(OUT_OF_RANGE.to_owned()))?;
        }
        let has_sound_figures =
            contents.book.is_sound() && contents.preferences.iter().all(|it| it.is_sound(VIEWS));
        let flaw = (contents.qishe_style != VERSION)
            .then_some("its format is unknown")
            .or(contents.card.flaw(contents.game))
            .or(contents.games.flaw(contents.game))
            .or((!has_sound_figures).then_some(OUT_OF_RANGE));
        flaw.map_or(Ok(Style(contents)), |flaw| Err(BadStyle::NotAStyle(flaw.to_owned())))
    }
}

impl Style {
    /// More than the most games can take, each of the greatest length from a start of its own.
    pub const MOST_BYTES: usize = 8 << 20;

    /// Reads a file from anywhere, and plays through its games.
    pub fn read(bytes: &[u8]) -> Result<Style, BadStyle> {
        let style = Style::read_trusted(bytes)?;
        if style.without_games().to_bytes().len() > MOST_BYTES_WITHOUT_GAMES {
            return Err(BadStyle::NotAStyle("its book or its tastes are too large".to_owned()));
        }
        style.0.games.check_moves().map_err(|flaw| BadStyle::NotAStyle(flaw.to_owned()))?;
        Ok(style)
    }

    /// Reads a file whose games have been judged before, without playing through them.
    pub fn read_trusted(bytes: &[u8]) -> Result<Style, BadStyle> {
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
