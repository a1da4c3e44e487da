//! Shows where the pointer or the keyboard's cursor is.

use bevy::prelude::*;

use super::{
    materials::{Brush, Shape},
    order::{BoardStep, layer},
    setting::Setting,
};
use crate::{
    app::shared::{BoardCursor, Pointer, theme::linear},
    store::Theme,
};

#[derive(Component)]
pub struct Highlight;

#[derive(Clone, Copy, Default, PartialEq)]
struct Wanted {
    hover: Option<Vec2>,
    cursor: Option<Vec2>,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_highlights.in_set(BoardStep::Draw));
}

fn draw_highlights(
    setting: Setting,
    pointer: Res<Pointer>,
    cursor: Res<BoardCursor>,
    old: Query<Entity, With<Highlight>>,
    mut brush: Brush,
    mut drawn: Local<Wanted>,
) {
    let place = |point| setting.spot(point);
    let wanted = Wanted {
        hover: pointer.hovered_choice(&setting.scene, &setting.layout).map(place),
        cursor: cursor.0.map(place),
        theme: setting.preferences.theme,
    };
    if std::mem::replace(&mut *drawn, wanted) == wanted {
        return;
    }
    brush.wipe(old);
    let palette = setting.palette();
    if let Some(at) = wanted.hover {
        let halo = Shape::Pill.round(0.46, linear(palette.choice).with_alpha(0.3));
        brush.paint(halo, at, 0.0, layer::PATH + 0.6).insert(Highlight);
    }
    if let Some(at) = wanted.cursor {
        let corners = Shape::Corners
            .round(0.49, linear(palette.cursor))
            .stroke(0.028)
            .outlined(linear(palette.mark_outline));
        brush.paint(corners, at, 0.0, layer::PARTICLES).insert(Highlight);
    }
}
