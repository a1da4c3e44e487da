//! Tab in a browser, where it goes through the controls and then on to whatever is round the game.
//! The page has to know beforehand which press is the one to let go. See `web/page/keys.js`.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Context, Id, LayerId},
};

use crate::platform::page;

struct TabOrder {
    controls: Vec<Id>,
    focused: Option<usize>,
    /// A dialog keeps the focus until it is closed, which Escape does.
    goes_round: bool,
}

impl TabOrder {
    fn of(ctx: &Context) -> Self {
        let (modal, focused) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
        let controls: Vec<Id> = ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.get_layer(modal.unwrap_or(LayerId::background()));
            all.filter(|it| it.enabled && it.sense.is_focusable()).map(|it| it.id).collect()
        });
        let focused = controls.iter().position(|&id| Some(id) == focused);
        Self { controls, focused, goes_round: modal.is_some() }
    }

    /// From the board, Tab starts at the first control and Shift+Tab at the last.
    fn after(&self, steps: isize) -> Option<Id> {
        let count = self.controls.len() as isize;
        let from = self.focused.map_or(if steps > 0 { -1 } else { count }, |it| it as isize);
        let to = from + steps;
        let to = if self.goes_round { to.checked_rem_euclid(count)? } else { to };
        self.controls.get(usize::try_from(to).ok()?).copied()
    }

    /// How many steps stay within the game, backwards and forwards.
    fn room(&self) -> (usize, usize) {
        let count = self.controls.len();
        match self.focused {
            _ if self.goes_round => (usize::MAX, usize::MAX),
            Some(index) => (index, count - 1 - index),
            None => (count, count),
        }
    }
}

pub(super) fn follow(mut egui: Single<&mut EguiContext>) {
    let (ctx, steps) = (egui.get_mut(), page::take_tab_steps());
    if steps != 0 {
        let control = TabOrder::of(ctx).after(steps);
        ctx.memory_mut(|memory| match control {
            Some(id) => memory.request_focus(id),
            None => memory.stop_text_input(),
        });
        ctx.request_repaint();
    }
}

pub(super) fn tell_room(mut egui: Single<&mut EguiContext>) {
    let (back, forth) = TabOrder::of(egui.get_mut()).room();
    page::set_tab_room(back, forth);
}
