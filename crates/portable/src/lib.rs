//! What lets the engines play alike in the binary and in a browser's WebAssembly.
//!
//! Internal to Qishe: this interface may change in any release.

mod chance;
mod shipped;
mod wide;

pub use chance::{choice, shuffle};
pub use shipped::Shipped;
#[cfg(target_family = "wasm")]
pub use shipped::supply_with;
pub use wide::{bits_from, high_product, shifted_up};
