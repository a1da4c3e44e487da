//! What to show and say, as plain values: a scene, a timeline and typed messages.

pub(crate) mod commentary;
mod event;
mod examples;
mod faults;
mod haul;
pub mod house_rules;
mod message;
pub mod names;
mod narration;
mod orientation;
mod parts;
mod reading;
pub mod rulebook;
mod scene;
mod timeline;
mod variable;

pub use event::Event;
pub use haul::Haul;
pub use message::Msg;
pub use narration::Narration;
pub use orientation::Orientation;
pub use parts::{LessonPart, Part};
pub use scene::{Mark, Scene};
pub use timeline::{Cue, Mood, Timed, Timeline};
pub use variable::Men;
pub(crate) use variable::Value;
