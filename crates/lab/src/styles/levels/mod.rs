//! Sets the levels, and measures how they play.

mod calibrate;
mod instincts;
mod ladder;

pub(super) use calibrate::Calibrate;
pub(super) use instincts::Instincts;
pub(super) use ladder::Climb;
