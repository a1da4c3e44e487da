//! What the board and the menus show while `clip_recorder.rs` records a clip.

use bevy::prelude::*;

use crate::view::BoardScene;

#[derive(Resource, Default)]
pub struct ClipPlayback {
    /// Takes the place of the game's scene.
    pub scene: Option<BoardScene>,
    /// From 0 to 1.
    pub progress: f32,
}
