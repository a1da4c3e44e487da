//! Starts the game in a desktop window.

use std::{
    any::Any,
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

use super::{
    frame_limit,
    window_size::{self, MIN_SIDE, WindowSizeFile},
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
    let size_file = WindowSizeFile::open(&platform::data_folder());
    bevy_plugins::add_core_plugins(&mut app, window(&size_file));
    catch_setup_panic(|| _ = app.add_plugins(WinitPlugin::default())).map_err(|cause| {
        format!("no display to open a window on ({cause}); the commands in --help need none")
    })?;
    #[cfg(target_os = "linux")]
    let graphics = super::graphics::choose_backend(&app);
    #[cfg(not(target_os = "linux"))]
    let graphics = super::power::low_power_settings().into();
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
    app.insert_resource(size_file);
    app.add_plugins((speaker::plugin, window_size::plugin, frame_limit::plugin)).add_systems(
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
    // Bevy also panics if the system refuses it a window or a surface.
    match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => {
            Err("the graphics adapter failed; run with RUST_LOG=warn for details".into())
        }
        Err(payload) => Err(format!("the window failed: {}", panic_summary(&*payload))),
    }
}

fn window(size_file: &WindowSizeFile) -> Window {
    let mut window = Window {
        title: "Alquerque".into(),
        name: Some("alquerque".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: MIN_SIDE as f32,
            min_height: MIN_SIDE as f32,
            ..default()
        },
        present_mode: frame_limit::present_mode(),
        ..default()
    };
    size_file.apply_to(&mut window);
    window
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
        let message = panic_summary(&*payload);
        if message.contains("could not be loaded") {
            message.to_owned()
        } else {
            "check DISPLAY or WAYLAND_DISPLAY".to_owned()
        }
    })
}

/// The first line of a panic's message.
fn panic_summary(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
    message.and_then(|text| text.lines().next()).unwrap_or("no cause was given")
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
