//! The names that most pages need: `use crate::app::ui::prelude::*;`.
//!
//! Widgets cannot use this module, because it re-exports them. A `Ui` derefs to its `Context`, so
//! functions such as `palette` accept either.

pub use bevy_egui::egui::{Align2, Context, Id, Rect, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

pub use super::{state::UiState, widgets::*};
pub use crate::app::shared::theme::tokens::*;
pub use crate::app::shared::{ChangeSettings, Confirmation, FileRequest, Navigate, Page};
pub use crate::game::{GameCommand, OpenStudy, PlayCommand};
pub use crate::rules::Side;
pub use crate::start::StartGame;
pub use crate::view::{AboutPart, Msg, names};
