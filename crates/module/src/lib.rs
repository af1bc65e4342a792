//! The module's one export, and what it imports from the worker that runs it.
//!
//! It is a crate of its own because the last crate's `opt-level` rules the whole module's link. So
//! this is built for speed, while the device is built for size.

#![cfg(target_family = "wasm")]
// A module's edge cannot be written without it.
#![allow(unsafe_code)]

use std::time::Duration;

use qishe_device::{Host, answer_json};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Returns the length of the file of that name, or of the call if the name is empty. The worker
    /// throws if it lacks the file, and never uses this instance again.
    fn open(name: *const u8, length: usize) -> usize;
    /// Copies what was opened last.
    fn read(to: *mut u8);
    /// Hands over a line of JSON: news as it comes, and at last the reply.
    fn tell(text: *const u8, length: usize);
    /// Milliseconds since any fixed moment.
    safe fn now() -> f64;
}

fn supplied(name: &str) -> Vec<u8> {
    // SAFETY: the worker reads only `name`, and writes only as many bytes as it has said.
    unsafe {
        let mut bytes = vec![0; open(name.as_ptr(), name.len())];
        read(bytes.as_mut_ptr());
        bytes
    }
}

struct Worker;

impl Host for Worker {
    fn tell(&self, line: &str) {
        // SAFETY: the worker reads only `line`.
        unsafe { tell(line.as_ptr(), line.len()) }
    }

    fn stopwatch(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }
}

#[unsafe(no_mangle)]
extern "C" fn run() {
    qishe_portable::supply_with(supplied);
    answer_json(&supplied(""), &Worker);
}
