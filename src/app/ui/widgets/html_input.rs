//! A field in a browser. Only its well is painted here: the page lays a real input over that, since
//! nothing else brings up a phone's keyboard at the first tap.

use bevy_egui::egui::{
    Color32, Context, Id, Rect, Response, Sense, StrokeKind, TextStyle, Ui, style::ScrollAnimation,
    vec2,
};
use serde::Deserialize;

use super::style::palette;
use crate::app::shared::theme::tokens::{TOUCH_TARGET, corner_radius, stroke_width};

/// What the player has done to an input since the last frame.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct News {
    pub name: String,
    pub text: Option<String>,
    pub has_focus: Option<bool>,
    /// How far down a finger or a wheel has pulled it.
    pub pulled: f32,
    pub is_escaped: bool,
}

/// An input that the page should show.
#[derive(Clone)]
pub struct Wanted {
    pub name: String,
    pub text: String,
    pub most_letters: usize,
    pub rect: Rect,
    pub clip: Rect,
    pub letter_size: f32,
    pub ink: Color32,
    pub accent: Color32,
    pub has_focus: bool,
}

/// Comes before the frame's fields are drawn.
pub fn hear(ctx: &Context, news: Vec<News>) {
    for it in &news {
        ctx.memory_mut(|memory| match it.has_focus {
            Some(true) => memory.request_focus(id_of(&it.name)),
            Some(false) => memory.surrender_focus(id_of(&it.name)),
            None => {}
        });
        // The next frame shows what has come of it.
        ctx.request_repaint();
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, news));
}

/// Comes after.
pub fn take_wanted(ctx: &Context) -> Vec<Wanted> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

pub(super) fn edit(ui: &mut Ui, text: &mut String, name: &str, most_letters: usize) -> Response {
    let (id, (_, rect)) =
        (id_of(name), ui.allocate_space(vec2(ui.available_width(), TOUCH_TARGET)));
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    let news = take_news(ui, name).unwrap_or_default();
    if let Some(typed) = news.text {
        // While letters are being composed, the input does not keep to its limit.
        *text = typed.chars().take(most_letters).collect();
    }
    if news.pulled != 0.0 {
        ui.scroll_with_delta_animation(vec2(0.0, news.pulled), ScrollAnimation::none());
    }
    if news.is_escaped {
        ui.close();
    }

    let (palette, has_focus) = (palette(ui.ctx()), ui.memory(|memory| memory.has_focus(id)));
    let edge = if has_focus {
        (stroke_width::SELECTED, palette.accent)
    } else {
        (stroke_width::BORDER, palette.border)
    };
    ui.painter().rect(rect, corner_radius::CONTROL, palette.sunken(), edge, StrokeKind::Inside);
    if ui.is_visible() && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let wanted = Wanted {
            name: name.into(),
            text: text.clone(),
            most_letters,
            rect,
            clip: ui.clip_rect(),
            letter_size: TextStyle::Body.resolve(ui.style()).size,
            ink: palette.text.gamma_multiply(ui.opacity()),
            accent: palette.accent,
            has_focus,
        };
        ui.data_mut(|data| {
            let all = data.get_temp_mut_or_default::<Vec<Wanted>>(Id::NULL);
            // A frame can have two passes.
            all.retain(|it| it.name != name);
            all.push(wanted);
        });
    }
    response
}

fn take_news(ui: &Ui, name: &str) -> Option<News> {
    ui.data_mut(|data| {
        let all = data.get_temp_mut_or_default::<Vec<News>>(Id::NULL);
        Some(all.swap_remove(all.iter().position(|it| it.name == name)?))
    })
}

fn id_of(name: &str) -> Id {
    Id::new(("field", name))
}
