//! Reports where each button and point is drawn, for scripts that drive the real window or page.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, egui::accesskit::Role};

use super::shared::{Animating, PageStack, layout::Layout};

/// Returns `[is_animating, [[label, x, y], ...]]`, with the centre of each control.
pub(super) fn controls_json(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    layout: Res<Layout>,
    animating: Res<Animating>,
    pages: Res<PageStack>,
) -> String {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let widgets = nodes.filter(|(_, node)| node.role() != Role::Image).filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let centre =
            Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0;
        let at = centre * layout.zoom;
        Some((node.label()?.to_owned(), if pages.is_rotated() { layout.window - at } else { at }))
    });
    let points = (layout.orientation.board.points().into_iter())
        .map(|point| (point.to_string(), layout.to_window(layout.point_position(point))));
    let controls: Vec<_> =
        points.chain(widgets).map(|(label, at)| (label, at.x as i32, at.y as i32)).collect();
    serde_json::to_string(&(**animating, controls)).unwrap_or_default()
}
