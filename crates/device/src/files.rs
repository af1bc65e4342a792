//! The files that the module asks for, as a club serves them and `qishe pocket` writes them.

use std::sync::LazyLock;

use qishe_engine::{BUILT_IN_BOOK, BUILT_IN_NETWORKS, BUILT_IN_TABLEBASE};
use qishe_human::BUILT_IN_MODELS;
use qishe_portable::Shipped;
use qishe_puzzles::lessons::COURSES;
use qishe_puzzles::{CLASSICS, MINED};
use qishe_rules::GameKind;
use qishe_study::explorer::BUILT_IN_COUNTS;
use qishe_styles::{GALLERY_FILES, gallery_file, gallery_of};
use serde::Serialize;
use sha2::{Digest, Sha256};

/// The path of [`listing`].
pub const LISTING: &str = "offline/files.json";

const HASH_BYTES: usize = 6;

/// What a file is needed for. Each part needs those before it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Every level, and analysis.
    Play,
    Masters,
    /// Puzzles, lessons and reviews, and Xiangqi's tablebase.
    Study,
}

#[derive(Serialize)]
pub struct DataFile {
    /// As the module asks for it.
    pub name: &'static str,
    pub game: GameKind,
    pub part: Part,
    /// It changes with the content.
    pub path: String,
    pub size: usize,
    #[serde(skip)]
    pub bytes: &'static [u8],
}

/// A style plays without the games that it was learned from, which are most of its file.
fn gallery_for_play(game: GameKind) -> &'static [u8] {
    let styles = Vec::from_iter(gallery_of(game).map(|(id, style)| (id, style.without_games())));
    gallery_file(&styles).expect("it is written to memory").leak()
}

fn files_of(game: GameKind) -> impl Iterator<Item = DataFile> {
    let play = [&BUILT_IN_NETWORKS[game], &BUILT_IN_MODELS[game], &BUILT_IN_BOOK];
    let study = [&MINED[game], &COURSES[game], &BUILT_IN_TABLEBASE].into_iter();
    let study = study.chain(&CLASSICS[game]).chain(&BUILT_IN_COUNTS);
    let whole = |part| move |file: &'static Shipped| (part, file.name, file.bytes());
    let masters = (Part::Masters, GALLERY_FILES[game].name, gallery_for_play(game));
    let all = play
        .into_iter()
        .map(whole(Part::Play))
        .chain([masters])
        .chain(study.map(whole(Part::Study)));
    all.filter(move |it| it.1.starts_with(game.name())).map(move |(part, name, bytes)| {
        let path =
            format!("offline/{name}-{}.bin", hex::encode(&Sha256::digest(bytes)[..HASH_BYTES]));
        DataFile { name, game, part, path, size: bytes.len(), bytes }
    })
}

pub fn all() -> &'static [DataFile] {
    static ALL: LazyLock<Vec<DataFile>> =
        LazyLock::new(|| GameKind::ALL.into_iter().flat_map(files_of).collect());
    &ALL
}

/// All of them, in JSON.
pub fn listing() -> String {
    qishe_wire::json(&all())
}
