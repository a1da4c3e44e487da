//! The parts of Bevy that the game uses.
//!
//! `DefaultPlugins` would work too, but listing the plugins keeps unused ones out of the download.

use bevy::{
    a11y::AccessibilityPlugin,
    asset::AssetMetaCheck,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{RenderCreation, WgpuSettings},
    },
    sprite_render::Mesh2dRenderPlugin,
    state::app::StatesPlugin,
    time::TimePlugin,
};

use super::core_pipeline;

/// Everything that has to come before `WinitPlugin`.
pub(super) fn add_core_plugins(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        TransformPlugin,
        InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        AccessibilityPlugin,
        AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() },
        StatesPlugin,
    ));
}

pub(super) fn add_render_plugins(app: &mut App, render_creation: RenderCreation) {
    app.add_plugins((
        // The app sleeps between inputs, so it cannot wait for shaders in the background.
        RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        MeshPlugin,
        CameraPlugin,
        core_pipeline::plugin,
        Mesh2dRenderPlugin,
    ));
}

/// The same plugins with no real window and no graphics adapter, for tests.
pub fn add_windowless_plugins(app: &mut App, window: Window) {
    add_core_plugins(app, window);
    add_render_plugins(app, WgpuSettings { backends: None, ..default() }.into());
}
