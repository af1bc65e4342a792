//! Copies what the app is built from, and tells Cargo to watch just that.

use std::fs;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::Result;

const NOT_SOURCES: &[&str] =
    &["node_modules", "dist", "e2e", "pictures", "tests", "test-results", "playwright-report"];

/// The bundler needs no types, and these are written anew by every check.
const GENERATED_TYPES: [&str; 2] = ["ui/openapi.json", "ui/src/api/types.ts"];

/// Makes `copy` hold the sources in `ui` and nothing else, apart from its installed packages.
pub(crate) fn copy(ui: &Path, copy: &Path) -> Result {
    clear(copy)?;
    for entry in WalkDir::new(ui).min_depth(1).into_iter().filter_entry(is_source) {
        let entry = entry?;
        let relative = entry.path().strip_prefix(ui)?;
        let is_folder = entry.file_type().is_dir();
        if is_folder {
            fs::create_dir(copy.join(relative))?;
        } else {
            // `fs::copy` would carry over a read-only flag, which blocks the next `clear` on Windows.
            fs::write(copy.join(relative), fs::read(entry.path())?)?;
        }
        // Watching a folder would watch its tests too. A new file matters only once a watched one
        // imports it, except in `public`, which is shipped whole.
        if !is_folder || relative == Path::new("public") {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    Ok(())
}

fn is_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = name.starts_with('.') && name != ".npmrc";
    let is_excluded = entry.depth() == 1 && NOT_SOURCES.contains(&&*name);
    let is_generated = GENERATED_TYPES.iter().any(|file| entry.path().ends_with(file));
    !is_hidden && !is_excluded && !is_generated && !name.ends_with(".test.ts")
}

fn clear(copy: &Path) -> Result {
    fs::create_dir_all(copy)?;
    for entry in fs::read_dir(copy)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs::remove_file(entry.path())?;
        } else if entry.file_name() != "node_modules" {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}
