//! Builds the browser app and writes the table that embeds it.
//!
//! All work happens in `OUT_DIR`, because the sources may be a read-only checkout or a package
//! that Cargo is verifying.

mod npm;
mod sources;

use std::path::PathBuf;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = build() {
        // Cargo shows these lines as plain errors; a panic would bury them under its own output.
        for line in format!("cannot build the browser app: {error}").lines() {
            println!("cargo::error={line}");
        }
        std::process::exit(1);
    }
}

fn build() -> Result {
    let ui = folder("CARGO_MANIFEST_DIR")?.join("ui");
    let out = folder("OUT_DIR")?;
    let copy = out.join("ui");

    npm::require_node()?;
    sources::copy(&ui, &copy)?;
    println!("cargo::rerun-if-changed={}", qishe_manual::FOLDER);
    npm::install(&copy)?;
    npm::build(&copy)?;
    let table = memory_serve::assets_to_code("the app", &copy.join("dist"), &out, true, |_| {});
    Ok(fs::write(out.join("assets.rs"), table)?)
}

fn folder(variable: &str) -> Result<PathBuf> {
    Ok(env::var_os(variable).ok_or_else(|| format!("{variable} is not set"))?.into())
}
