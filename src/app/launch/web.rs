//! Starts the game on the page's canvas.

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::WinitPlugin,
};

use super::{GameTable, Opening, Phase, add_game, audio::speaker, foundation, inspect, ui::Menus};
use crate::{
    platform::{Storage, page},
    play::narration::{announcement, sentence},
    record::link,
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
    add_game(
        &mut app,
        given.map_or(Opening::Play, |game| Opening::Given(game.into())),
        Storage::open(),
    );
    app.add_systems(Update, (show_when_drawn, announce).in_set(Phase::Present));
    app.add_plugins(speaker::plugin);
    if page::is_inspected() {
        app.add_systems(Last, inspect::describe.pipe(|In(json): In<String>| page::describe(&json)));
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
fn announce(table: Res<GameTable>, menus: Res<Menus>, mut was_notice: Local<bool>) {
    let notice = menus.notice();
    if std::mem::replace(&mut *was_notice, notice.is_some()) != notice.is_some()
        || table.is_changed()
    {
        page::announce(&notice.map_or_else(|| announcement(&table), String::from));
    }
}
