//! How far the learning of a style has come, on a terminal.

use std::ops::ControlFlow;

use crate::status_line::show;

/// Gives `work` a function to tell of the share that it has done.
pub(super) fn shown<T>(work: impl FnOnce(&mut dyn FnMut(f32) -> ControlFlow<()>) -> T) -> T {
    let result = work(&mut |done| {
        show(&format!("Learning: {:.0}%", 100.0 * done));
        ControlFlow::Continue(())
    });
    show("");
    result
}
