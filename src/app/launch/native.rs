//! Starts the game in a desktop window.

use std::{
    env, fs,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    window::{WindowCreated, WindowResizeConstraints},
    winit::{WINIT_WINDOWS, WinitPlugin},
};

use super::{GameTable, Opening, Phase, Screen, add_game, audio::speaker, foundation, inspect};
use crate::{platform::Storage, play::Narration, rules::Game};

const TITLE: &str = "Alquerque";

/// Runs until the window is closed. The error is one line for the user.
pub fn run(given: Option<Game>) -> Result<(), String> {
    let mut app = App::new();
    if env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
    foundation::add_core_plugins(&mut app, window());
    survive(|| _ = app.add_plugins(WinitPlugin::default())).map_err(|cause| {
        format!("no display to open a window on ({cause}); the commands in --help need none")
    })?;
    survive(|| foundation::add_render_plugins(&mut app, default())).map_err(|_| {
        "no graphics adapter: install a Vulkan, Metal or DirectX 12 driver (on Debian, mesa-vulkan-drivers)"
    })?;
    add_game(
        &mut app,
        given.map_or(Opening::Title, |game| Opening::Given(game.into())),
        Storage::open(),
    );
    app.add_plugins(speaker::plugin).add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), show_status_in_title.in_set(Phase::Present)),
    );
    if let Some(path) = env::var_os("ALQUERQUE_INSPECT") {
        app.add_systems(
            Last,
            inspect::describe.pipe(move |In(json): In<String>| _ = fs::write(&path, json)),
        );
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the graphics adapter failed; run with RUST_LOG=warn for details".into())
        }
    }
}

fn window() -> Window {
    Window {
        title: TITLE.into(),
        name: Some("alquerque".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    }
}

/// The marker keeps this on the main thread, where the windows are.
fn set_icon(_: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(
        include_bytes!("../../../assets/icon.rgba").to_vec(),
        64,
        64,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// Bevy panics when the machine lacks something. This returns a hint at the cause instead.
fn survive(setup: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(setup));
    panic::set_hook(usual_hook);
    result.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map_or("", String::as_str);
        if message.contains("could not be loaded") {
            message.lines().next().unwrap_or_default().to_owned()
        } else {
            "check DISPLAY or WAYLAND_DISPLAY".to_owned()
        }
    })
}

/// A player who has switched to another window can still see whose turn it is.
fn show_status_in_title(
    table: Res<GameTable>,
    screen: Res<State<Screen>>,
    mut window: Single<&mut Window>,
) {
    if table.is_changed() || screen.is_changed() {
        window.title = match screen.get() {
            Screen::Title => TITLE.into(),
            Screen::Game => format!("{TITLE}: {}", Narration::of(&table).headline),
        };
    }
}
