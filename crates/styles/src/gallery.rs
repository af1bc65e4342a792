//! The styles that ship, as `qishe-lab styles gallery` writes them.

use std::io::{self, Read};
use std::sync::{Arc, LazyLock};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use qishe_rules::{ByGame, GameKind};

use crate::Style;

const FILES: ByGame<&[u8]> = ByGame {
    xiangqi: include_bytes!("../data/gallery/xiangqi.json.gz"),
    gomoku: include_bytes!("../data/gallery/gomoku.json.gz"),
    othello: include_bytes!("../data/gallery/othello.json.gz"),
};

fn read(file: &[u8]) -> Vec<(String, Arc<Style>)> {
    let mut json = Vec::new();
    GzDecoder::new(file).read_to_end(&mut json).expect("the gallery is whole");
    serde_json::from_slice(&json).expect("the gallery's styles are sound")
}

/// Each style with its id, which scripts and stored games may name for ever.
pub fn gallery() -> &'static [(&'static str, Arc<Style>)] {
    static STYLES: LazyLock<Vec<(String, Arc<Style>)>> =
        LazyLock::new(|| GameKind::ALL.into_iter().flat_map(|game| read(FILES[game])).collect());
    static LISTED: LazyLock<Vec<(&str, Arc<Style>)>> =
        LazyLock::new(|| STYLES.iter().map(|(id, style)| (&**id, style.clone())).collect());
    &LISTED
}

pub fn gallery_file(styles: &[(&str, Style)]) -> io::Result<Vec<u8>> {
    let mut file = GzEncoder::new(Vec::new(), Compression::best());
    serde_json::to_writer(&mut file, styles)?;
    file.finish()
}
