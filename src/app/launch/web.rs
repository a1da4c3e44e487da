//! Starts the game on the page's canvas.

use std::task::Poll;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::WinitPlugin,
};

use super::loading_picture::send_picture;
use crate::{
    app::{
        audio::speaker,
        bevy_plugins,
        gameplay::LaunchOptions,
        inspect,
        plugins::add_game,
        shared::{
            AppSystems, CaravanCommand, CurrentTable, Localization, Navigate, Page, PageStack,
            SystemLanguage, layout::Layout,
        },
    },
    platform::{self, page},
    record::link,
    storage::Settings,
    text::{Language, Translator},
};

/// By this frame the shaders have loaded and the board has been drawn.
const FIRST_FULL_FRAME: u32 = 3;

/// Returns at once, and the browser runs the frames. The error says what is wrong with the link.
pub fn run(fragment: &str) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    let describe = |error: link::LinkError| load_page_language().plain_text(&error.into());
    let requested_run = link::read_run(fragment).map_err(describe)?;
    let requested_game = link::read(fragment).map_err(describe)?;

    let mut app = App::new();
    bevy_plugins::add_core_plugins(&mut app, window());
    app.add_plugins(WinitPlugin::default());
    bevy_plugins::add_render_plugins(&mut app, default());
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    add_game(
        &mut app,
        LaunchOptions {
            storage: platform::open_storage(),
            requested_game,
            first_page: Page::Game,
            starts_journey: true,
            seed: platform::random_seed(),
        },
    );
    app.world_mut().write_message_batch(requested_run.map(CaravanCommand::Open));
    app.insert_resource(SystemLanguage(Language::best_for([page::browser_language()])));
    app.add_systems(Startup, pause_while_loading)
        .add_systems(First, handle_browser_back)
        .add_systems(
            Update,
            (
                (
                    send_picture.run_if(
                        resource_changed::<Layout>
                            .or_eager(resource_changed::<CurrentTable>)
                            .or_eager(resource_changed::<PageStack>),
                    ),
                    hide_loading_screen.run_if(is_ready.and_then(run_once)),
                )
                    .chain(),
                sync_page_language,
                sync_browser_history.run_if(resource_changed::<PageStack>),
            )
                .after(AppSystems::Present),
        );
    app.add_plugins(speaker::plugin);
    if page::is_inspected() {
        app.add_systems(
            Last,
            inspect::controls_json.pipe(|In(json): In<String>| page::describe(&json)),
        );
    }
    app.run();
    Ok(())
}

/// The page fetches its language along with the game. If that failed, this is English.
fn load_page_language() -> Translator {
    let language = Language::best_for([page::page_language()]);
    match (language != Language::english()).then(|| platform::fetch_extra(&language.file())) {
        Some(Poll::Ready(Ok(messages))) => Translator::new(language, &messages),
        _ => Translator::english(),
    }
}

fn window() -> Window {
    Window {
        title: "Alquerque".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page's scripts decide which default actions to prevent. This also stops bevy_egui
        // from adding a hidden text input.
        prevent_default_event_handling: false,
        // At any other size, the first frame would bake the scenery for nothing.
        resolution: (page::canvas_width(), page::canvas_height()).into(),
        ..default()
    }
}

/// The pieces are not dealt while the loading picture would hide them.
fn pause_while_loading(mut time: ResMut<Time<Virtual>>) {
    time.pause();
}

fn is_ready(frames: Res<FrameCount>, localization: Res<Localization>) -> bool {
    frames.0 >= FIRST_FULL_FRAME && !localization.locale.is_loading()
}

fn hide_loading_screen(mut time: ResMut<Time<Virtual>>) {
    page::show_game();
    time.unpause();
}

/// The browser's history gets an entry for each page that Back can close.
fn sync_browser_history(pages: Res<PageStack>, mut last_depth: Local<usize>) {
    if *last_depth != pages.depth() {
        *last_depth = pages.depth();
        page::set_depth(pages.depth());
    }
}

fn handle_browser_back(mut navigate: MessageWriter<Navigate>) {
    if page::take_back_step() {
        navigate.write(Navigate::Back);
    }
}

/// Tells the page's scripts the language in use, and the one that the player has chosen.
fn sync_page_language(
    settings: Res<Settings>,
    localization: Res<Localization>,
    mut last_sent: Local<(&'static str, Option<String>)>,
) {
    let languages = (localization.language().tag, settings.language.clone());
    if languages != *last_sent && !localization.locale.is_loading() {
        page::set_language(languages.0, languages.1.as_deref());
        *last_sent = languages;
    }
}
