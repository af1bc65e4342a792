//! Holds each module to the layers that `lib.rs` lists.

use std::fs;
use std::path::{Path, PathBuf};

/// What `lib.rs` hands on from the lowest layer.
const FOR_EVERYONE: [&str; 3] = ["ClubCode", "Error", "ErrorCode"];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The first name of each path that begins at the crate's root.
fn roots(source: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.split(|c| !is_name(c)).find(|name| !name.is_empty())).collect()
}

#[test]
fn a_module_uses_only_the_layers_below_its_own() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules = |layer: &'static str| -> Vec<&str> {
        let lines = layer.lines().map(|line| line.trim_start_matches("pub "));
        lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect()
    };
    let (listed, _) = include_str!("lib.rs").split_once("#[cfg(test)]").unwrap();
    let (mut below, mut paths) = (FOR_EVERYONE.to_vec(), 0);
    for layer in listed.split("\n\n").map(modules) {
        for (module, file) in layer
            .iter()
            .flat_map(|&it| files(source.join(it)).into_iter().map(move |file| (it, file)))
        {
            let text = fs::read_to_string(&file).unwrap();
            let product = text.split("#[cfg(test)]\nmod").next().unwrap();
            let is_top =
                file.parent() == Some(&source) || file == source.join(module).join("mod.rs");
            let way_out = if is_top { "super::" } else { "super::super" };
            assert!(!product.contains(way_out), "{} goes round `crate::`", file.display());
            for root in roots(product) {
                assert!(root == module || below.contains(&root), "{} uses {root}", file.display());
                paths += 1;
            }
        }
        below.extend(layer);
    }
    assert!(below.contains(&"club") && paths > 100, "the modules were not found");
}
