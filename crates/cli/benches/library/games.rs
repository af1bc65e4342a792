//! The shared collections, and more games made from them.

use std::fs;
use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use qishe_records::{Format, Reader, Record};
use qishe_rules::{Game, Line, each_game};
use serde_json::Value;

/// Each with its name.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

const GAMES_IN_AN_UPLOAD: usize = 40_000;

pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

pub(crate) fn unpacked(archive: &Path) -> Files {
    if !archive.to_string_lossy().contains(".tar.") {
        let output = Command::new("xz").arg("-dc").arg(archive).output();
        return vec![("games.pgn".to_owned(), output.unwrap().stdout)];
    }
    let folder = tempfile::tempdir().unwrap();
    let tar = Command::new("tar").arg("-xf").arg(archive).current_dir(&folder).status();
    assert!(tar.unwrap().success());
    let name = |path: &Path| path.strip_prefix(&folder).unwrap().to_string_lossy().replace('"', "");
    files_in(folder.path()).iter().map(|path| (name(path), fs::read(path).unwrap())).collect()
}

/// The games of `files` that are long enough to be varied.
pub(crate) fn models(mut files: Files) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::new(), Vec::new());
    files.sort_by_key(|(name, _)| !Reader::reads_first(name));
    for (name, bytes) in files {
        let _ = reader.read(&name, Cursor::new(bytes), |game| {
            records.extend(game.ok().map(|it| it.record).filter(|it| it.moves().len() >= 20));
            ControlFlow::Continue(())
        });
    }
    records
}

/// The first half of `line`, and then as many moves at random.
fn varied<G: Game>(line: &Line<G>, random: &mut fastrand::Rng) -> Vec<String> {
    let mut varied = Line::new(line.rule(), line.start().clone());
    line.moves()[..line.moves().len() / 2].iter().for_each(|&mv| varied.play_unchecked(mv));
    while varied.moves().len() < line.moves().len()
        && let Some(mv) = random.choice(varied.legal_moves())
    {
        varied.play_unchecked(mv);
    }
    varied.moves().iter().map(ToString::to_string).collect()
}

/// Makes an upload of up to so many games. They have the players, events, dates and openings of `models`.
pub(crate) fn made_up(models: &[Record]) -> impl FnMut(usize) -> Files {
    let mut random = fastrand::Rng::with_seed(1);
    move |wanted| {
        let mut file = Vec::new();
        for _ in 0..wanted.min(GAMES_IN_AN_UPLOAD) {
            let model = random.choice(models).unwrap();
            let moves = each_game!(&model.main_line(), line => varied(line, &mut random));
            let mut game: Value =
                serde_json::from_slice(&model.write(Format::Json).unwrap().bytes).unwrap();
            game["moves"] = moves.into();
            game.as_object_mut()
                .unwrap()
                .retain(|key, _| !["variations", "comments", "marks"].contains(&key.as_str()));
            serde_json::to_writer(&mut file, &game).unwrap();
            file.push(b'\n');
        }
        vec![("made-up.json".to_owned(), file)]
    }
}
