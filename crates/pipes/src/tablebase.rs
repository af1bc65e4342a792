//! A folder of Xiangqi endgame tables, with a file for each.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use qishe_engine::Knowledge;
use qishe_engine::xiangqi::tablebase::{BadTable, Material, Table, Tablebase};
use thiserror::Error;

const EXTENSION: &str = "table";

#[derive(Debug, Error)]
pub enum FolderError {
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("cannot use {}: {cause}", path.display())]
    Table { path: PathBuf, cause: BadTable },
}

fn at(path: &Path) -> impl Fn(io::Error) -> FolderError {
    move |cause| FolderError::File { path: path.into(), cause }
}

/// What ships, with the tables in the folder at `path` if there is one.
pub fn knowledge_with(path: Option<&Path>) -> Result<Knowledge, FolderError> {
    let Some(path) = path else { return Ok(Knowledge::default()) };
    let folder = Folder::open(path, Tablebase::clone(&Tablebase::built_in()))?;
    Ok(Knowledge::default().with_tablebase(folder.tablebase))
}

pub struct Folder {
    path: PathBuf,
    tablebase: Tablebase,
}

impl Folder {
    /// Adds the tables in the folder at `path` to those of `tablebase`.
    fn open(path: &Path, tablebase: Tablebase) -> Result<Folder, FolderError> {
        let (mut folder, mut tables) = (Folder { path: path.into(), tablebase }, Vec::new());
        for entry in fs::read_dir(path).map_err(at(path))? {
            let file = entry.map_err(at(path))?.path();
            // macOS leaves a hidden file of the same extension beside each that it copies.
            let is_hidden =
                file.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
            if file.extension().is_some_and(|it| it == EXTENSION) && !is_hidden {
                tables.extend(read(&file, fs::read(&file).map_err(at(&file))?)?);
            }
        }
        folder.add(tables).map(|()| folder)
    }

    /// The same, making the folder if need be.
    pub fn create(path: &Path, tablebase: Tablebase) -> Result<Folder, FolderError> {
        fs::create_dir_all(path).map_err(at(path))?;
        Folder::open(path, tablebase)
    }

    pub fn tablebase(&self) -> &Tablebase {
        &self.tablebase
    }

    pub fn path_of(&self, material: Material) -> PathBuf {
        self.path.join(format!("{material}.{EXTENSION}"))
    }

    /// As [`Tablebase::build`]. The file appears whole or not at all, and its length is returned.
    pub fn build(
        &mut self,
        material: Material,
        progress: &mut dyn FnMut(f32),
    ) -> Result<usize, FolderError> {
        let path = self.path_of(material);
        let unfinished = path.with_added_extension(format!("{}.part", std::process::id()));
        // A folder that cannot be written to is refused before the wait.
        fs::write(&unfinished, [])
            .and_then(|()| fs::remove_file(&unfinished))
            .map_err(at(&path))?;
        let bytes = self.tablebase.build(material, progress);
        let written = fs::write(&unfinished, &bytes).and_then(|()| fs::rename(&unfinished, &path));
        written.inspect_err(|_| drop(fs::remove_file(&unfinished))).map_err(at(&path))?;
        let length = bytes.len();
        self.add(read(&path, bytes)?).map(|()| length)
    }

    fn add(&mut self, tables: Vec<Table>) -> Result<(), FolderError> {
        self.tablebase
            .add(tables)
            .map_err(|cause| FolderError::Table { path: self.path.clone(), cause })
    }
}

fn read(path: &Path, bytes: Vec<u8>) -> Result<Vec<Table>, FolderError> {
    Table::read_all(Cow::Owned(bytes))
        .map_err(|cause| FolderError::Table { path: path.into(), cause })
}
