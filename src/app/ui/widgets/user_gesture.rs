//! Records what each drawn button would write. A browser opens a file picker, the clipboard or the
//! share sheet only during the user's gesture, so `access/web.rs` tells the page in advance.

use std::{any::Any, sync::Arc};

use bevy_egui::egui::{Context, Id};

use super::messages::AnyMessage;

/// A button's accessible name, and one of its messages.
type DrawnButton = (String, Arc<dyn Any + Send + Sync>);

pub(super) fn record_button(ctx: &Context, name: &str, messages: &[Arc<dyn AnyMessage>]) {
    ctx.data_mut(|data| {
        let drawn = data.get_temp_mut_or_default::<Vec<DrawnButton>>(Id::NULL);
        for message in messages {
            drawn.push((name.into(), message.clone()));
        }
    });
}

/// The buttons that have been drawn since the last call.
pub fn take_drawn_buttons(ctx: &Context) -> Vec<DrawnButton> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}
