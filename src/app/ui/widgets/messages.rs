//! Lets controls write Bevy messages. They wait in egui's data until `draw_ui` passes them on.

use std::{any::Any, sync::Arc};

use bevy::prelude::{Commands, Message};
use bevy_egui::egui::{Context, Id};

/// A Bevy message of any type.
pub trait AnyMessage: Any + Send + Sync {
    fn write_to(&self, commands: &mut Commands);
}

impl<M: Message + Clone> AnyMessage for M {
    fn write_to(&self, commands: &mut Commands) {
        commands.write_message(self.clone());
    }
}

/// A `Ui` has these methods too, since it derefs to its `Context`.
pub trait MessageQueue {
    /// Messages of one type are handled in the order written. `GameplaySystems` orders the types.
    fn write_message(&self, message: impl Message + Clone);

    /// How many messages the controls that have been drawn so far have written.
    fn queued_message_count(&self) -> usize;
}

impl MessageQueue for Context {
    fn write_message(&self, message: impl Message + Clone) {
        with_queue(self, |queue| queue.push(Arc::new(message)));
    }

    fn queued_message_count(&self) -> usize {
        with_queue(self, |queue| queue.len())
    }
}

pub fn take_queued(ctx: &Context) -> Vec<Arc<dyn AnyMessage>> {
    with_queue(ctx, std::mem::take)
}

pub(super) fn with_queue<T>(
    ctx: &Context,
    access: impl FnOnce(&mut Vec<Arc<dyn AnyMessage>>) -> T,
) -> T {
    ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
}
