//! What the UI shows and says, as plain values: the board scene, animation timelines and typed
//! messages.

pub mod caravan_text;
pub(crate) mod commentary;
mod errors;
mod event;
pub mod goal_text;
pub mod house_rules;
mod material_change;
mod message;
pub mod names;
mod narration;
mod orientation;
mod point_description;
pub mod preset_example;
mod rule_examples;
pub mod rulebook;
mod scene;
mod text_parts;
mod timeline;
mod variable;

pub use event::GameEvent;
pub use material_change::MaterialChange;
pub use message::Msg;
pub use narration::Narration;
pub use orientation::Orientation;
pub use scene::{BoardScene, Mark};
pub use text_parts::{AboutPart, LessonPart};
pub use timeline::{Cue, FinaleKind, Mover, Slowdown, TimedCue, Timeline};
pub use variable::MaterialLead;
pub(crate) use variable::MessageArg;
