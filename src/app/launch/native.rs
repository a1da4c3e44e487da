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

use crate::{
    app::{
        audio::speaker,
        bevy_plugins,
        gameplay::LaunchOptions,
        inspect,
        plugins::add_game,
        shared::{AppSystems, BoardViewParam, Localization, Page, PageStack, SystemLanguage},
    },
    platform,
    record::GameRecord,
    text::Language,
    view::Msg,
};

/// Runs until the window is closed. The error is one line for the user.
pub fn run(requested_game: Option<GameRecord>) -> Result<(), String> {
    let mut app = App::new();
    if env::var_os("RUST_LOG").is_some() {
        app.add_plugins(LogPlugin::default());
    }
    bevy_plugins::add_core_plugins(&mut app, window());
    catch_setup_panic(|| _ = app.add_plugins(WinitPlugin::default())).map_err(|cause| {
        format!("no display to open a window on ({cause}); the commands in --help need none")
    })?;
    #[cfg(target_os = "linux")]
    let graphics = super::graphics::choose_backend(&app);
    #[cfg(not(target_os = "linux"))]
    let graphics = default();
    catch_setup_panic(|| bevy_plugins::add_render_plugins(&mut app, graphics)).map_err(|_| {
        "no graphics adapter: install a Vulkan, Metal or DirectX 12 driver (on Debian, mesa-vulkan-drivers)"
    })?;
    add_game(
        &mut app,
        LaunchOptions {
            storage: platform::open_storage(),
            requested_game,
            first_page: Page::Title,
            starts_journey: true,
            seed: platform::random_seed(),
        },
    );
    app.add_plugins(speaker::plugin).add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            show_status_in_title.in_set(AppSystems::Present),
        ),
    );
    if let Some(path) = env::var_os("ALQUERQUE_INSPECT") {
        app.add_systems(
            Last,
            inspect::controls_json.pipe(move |In(json): In<String>| _ = fs::write(&path, json)),
        );
    } else {
        // A script knows the controls by their English names.
        app.insert_resource(SystemLanguage(Language::best_for(sys_locale::get_locales())));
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
        title: "Alquerque".into(),
        name: Some("alquerque".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    }
}

/// `NonSendMarker` keeps this system on the main thread, which owns the windows.
fn set_icon(_: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(
        include_bytes!("../../../assets/icon.rgba").to_vec(),
        64,
        64,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Bevy panics when there is no display or no graphics adapter. This returns the cause instead.
fn catch_setup_panic(setup: impl FnOnce()) -> Result<(), String> {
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
    board: BoardViewParam,
    pages: Res<PageStack>,
    localization: Res<Localization>,
    window: Single<&mut Window>,
) {
    let title = localization.plain_text(&if pages.is_title() {
        Msg::Alquerque
    } else {
        Msg::WindowTitle { headline: board.view().narration().headline.into() }
    });
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}
