//! Runs Node and npm, and says plainly when they are missing or fail.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use crate::Result;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const ADVICE: &str = "Building Qishe needs Node.js 20.19+ or 22.12+ with npm, from \
    https://nodejs.org. The finished program does not.";

/// Fails unless Node is a version that Vite runs on.
pub(crate) fn require_node() -> Result {
    let version = run("node", &["--version"], Path::new("."))?;
    let version = version.trim();
    let mut numbers = version.trim_start_matches('v').split('.').map(|n| n.parse::<u32>().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(()),
        _ => Err(format!("Node.js {version} is too old.\n{ADVICE}").into()),
    }
}

/// Installs the packages that the build needs, unless those of this lock file are in place.
pub(crate) fn install(ui: &Path) -> Result {
    let lock = fs::read(ui.join("package-lock.json"))?;
    // Written last, and inside the folder that `npm ci` empties, so a broken install is redone.
    let installed = ui.join("node_modules").join(".installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(NPM, &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"], ui)?;
    Ok(fs::write(installed, lock)?)
}

/// Bundles the app into `ui/dist`.
pub(crate) fn build(ui: &Path) -> Result {
    run(NPM, &["run", "build"], ui).map(drop)
}

fn run(program: &str, arguments: &[&str], folder: &Path) -> Result<String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .env("NODE_ENV", "production")
        .env("QISHE_MANUAL", qishe_manual::FOLDER)
        .env("NO_COLOR", "1")
        .output()
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => format!("`{program}` was not found.\n{ADVICE}"),
            _ => format!("`{program}` did not start: {error}"),
        })?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    if output.status.success() {
        return Ok(stdout.into_owned());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let command = arguments.join(" ");
    Err(format!("`{program} {command}` failed ({}):\n{stdout}{stderr}", output.status).into())
}
