//! Draws the current screen and the top page, and writes the messages of their controls.

use bevy::{asset::AssetEventSystems, prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};

use super::widgets::{fonts, illustration, messages, style, textures};
use super::{
    chain_count, coordinates, pages, rotation, state::UiState, storage_progress, turn_animation,
};
use crate::app::audio::{PlaySound, Sound};
use crate::app::board::BakedImages;
use crate::app::shared::{AppSystems, BoardPointer, CurrentScene, MenuFocus, layout::Layout};

pub(in crate::app) fn plugin(app: &mut App) {
    let register_textures = textures::register_textures.run_if(resource_changed::<BakedImages>);
    app.add_plugins((EguiPlugin::default(), rotation::plugin, turn_animation::plugin))
        // Otherwise glyphs that are new to the font atlas reach the renderer a frame late.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Update, fonts::update_fonts.in_set(AppSystems::Present))
        .add_systems(
            EguiPrimaryContextPass,
            (
                register_textures,
                illustration::load_illustrations,
                draw_ui,
                textures::request_thumbnails,
                chain_count::paint,
                track_focus,
                react_to_pointer,
            )
                .chain(),
        );
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(super::html_inputs::plugin);
}

/// egui may run a second pass, so this system can run twice in a frame.
fn draw_ui(mut contexts: EguiContexts, state: UiState, mut commands: Commands) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !style::prepare(
        ctx,
        &state.settings,
        state.table.theme,
        &state.localization,
        state.layout.zoom,
    ) {
        return Ok(());
    }
    coordinates::paint(ctx, &state);
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.content_rect());
    let ui = &mut egui::Ui::new(ctx.clone(), "screen".into(), builder);
    pages::show(ui, &state);
    storage_progress::paint(ctx, &state);
    for message in messages::take_queued(ctx) {
        message.write_to(&mut commands);
        // The message is read in the next frame, which has to be asked for.
        commands.write_message(RequestRedraw);
    }
    Ok(())
}

fn track_focus(mut contexts: EguiContexts, mut focus: ResMut<MenuFocus>) -> Result {
    let ctx = contexts.ctx_mut()?;
    focus.is_typing = ctx.text_edit_focused();
    focus.is_on_control = ctx.memory(|memory| memory.focused().is_some());
    Ok(())
}

/// Plays the click sound for menus, and sets the cursor to what the pointer can do on the board.
fn react_to_pointer(
    mut contexts: EguiContexts,
    pointer: Res<BoardPointer>,
    scene: Res<CurrentScene>,
    layout: Res<Layout>,
    mut play: MessageWriter<PlaySound>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if ctx.output(|output| {
        output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_)))
    }) {
        play.write(PlaySound(Sound::Menu));
    }
    if pointer.drag(&scene, &layout).is_some() {
        ctx.set_cursor_icon(egui::CursorIcon::Grabbing);
    } else if pointer.hovered_choice(&scene, &layout).is_some() {
        ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    Ok(())
}
