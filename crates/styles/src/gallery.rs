//! The styles that ship, as `qishe-lab styles gallery` writes them.

use std::io::{self, Read};
use std::sync::{Arc, LazyLock, OnceLock};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use qishe_portable::{Shipped, shipped};
use qishe_rules::{ByGame, GameKind};

use crate::Style;

pub static GALLERY_FILES: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.gallery", "../data/gallery/xiangqi.json.gz"),
    gomoku: shipped!("gomoku.gallery", "../data/gallery/gomoku.json.gz"),
    othello: shipped!("othello.gallery", "../data/gallery/othello.json.gz"),
};

type Styles = Vec<(String, Arc<Style>)>;

fn read(file: &[u8]) -> Styles {
    let mut json = Vec::new();
    GzDecoder::new(file).read_to_end(&mut json).expect("the gallery is whole");
    serde_json::from_slice(&json).expect("the gallery's styles are sound")
}

/// Each style of `game` with its id, which scripts and stored games may name for ever.
pub fn gallery_of(game: GameKind) -> impl Iterator<Item = (&'static str, &'static Arc<Style>)> {
    static KEPT: ByGame<OnceLock<Styles>> =
        ByGame { xiangqi: OnceLock::new(), gomoku: OnceLock::new(), othello: OnceLock::new() };
    let styles = KEPT[game].get_or_init(|| read(GALLERY_FILES[game].bytes()));
    styles.iter().map(|(id, style)| (&**id, style))
}

/// Those of every game.
pub fn gallery() -> &'static [(&'static str, Arc<Style>)] {
    static LISTED: LazyLock<Vec<(&str, Arc<Style>)>> = LazyLock::new(|| {
        GameKind::ALL.into_iter().flat_map(gallery_of).map(|(id, it)| (id, it.clone())).collect()
    });
    &LISTED
}

pub fn gallery_file(styles: &[(&str, Style)]) -> io::Result<Vec<u8>> {
    let mut file = GzEncoder::new(Vec::new(), Compression::best());
    serde_json::to_writer(&mut file, styles)?;
    file.finish()
}
