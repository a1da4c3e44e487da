//! Starts the game on the page's canvas.

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::WinitPlugin,
};
use bevy_egui::{EguiContext, EguiOutput};

use super::{
    GameTable, Opening, Phase, Screen, add_game,
    board::{BoardScene, Playback},
    foundation,
    layout::{Layout, spot},
};
use crate::{
    platform::page,
    play::narration::{announcement, sentence},
    record::link,
    rules::Point,
};

/// By this frame the shaders have loaded and the board has been drawn.
const FIRST_FULL_FRAME: u32 = 6;

/// Returns at once, and the browser runs the frames. The error says what is wrong with the link.
pub fn run(fragment: &str) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    let given = link::read(fragment).map_err(sentence)?;

    let mut app = App::new();
    foundation::add_core_plugins(&mut app, window());
    app.add_plugins(WinitPlugin::default());
    foundation::add_render_plugins(&mut app, default());
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    add_game(&mut app, given.map_or(Opening::Play, |game| Opening::Given(game.into())));
    app.add_systems(
        Update,
        (show_when_drawn, announce.run_if(in_state(Screen::Game))).in_set(Phase::Present),
    );
    if page::is_inspected() {
        app.add_systems(Last, describe_controls);
    }
    app.run();
    Ok(())
}

fn window() -> Window {
    Window {
        title: "Alquerque".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Bevy's default size, at a phone's pixel density, is more than a texture may have.
        resolution: (320, 320).into(),
        ..default()
    }
}

fn show_when_drawn(frames: Res<FrameCount>) {
    if frames.0 == FIRST_FULL_FRAME {
        page::show_game();
    }
}

/// AccessKit has no web side, so the page has a live region.
fn announce(table: Res<GameTable>) {
    if table.is_changed() {
        page::announce(&announcement(&table));
    }
}

fn describe_controls(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    (layout, scene, playback): (Res<Layout>, Res<BoardScene>, Res<Playback>),
) {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let widgets = nodes.filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let middle =
            Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0;
        Some((node.label()?.to_owned(), middle * layout.zoom))
    });
    let points = Point::all()
        .map(|point| (point.to_string(), layout.to_window(spot(point, scene.viewpoint))));
    let controls: Vec<_> =
        points.chain(widgets).map(|(label, at)| (label, at.x as i32, at.y as i32)).collect();
    page::describe(&serde_json::to_string(&(playback.is_playing(), controls)).unwrap_or_default());
}
