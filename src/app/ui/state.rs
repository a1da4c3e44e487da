//! Read-only access to everything that the UI shows.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::rotation::{rotated, window_centre};
use super::turn_animation::TurnAnimation;
use super::widgets::{reduced_motion, seconds_since};
use crate::app::shared::layout::{Layout, LayoutMode, LayoutShape};
use crate::app::shared::{
    Animating, BackupOffer, BoardPhase, BoardViewParam, BoardZoom, ClipPlayback, CurrentScene,
    CurrentTable, LastRestorePreview, LastShare, Localization, PageStack, ResignPrompt,
    RunSettingUp, TrayCounts, chosen_table,
};
use crate::game::{BoardActivity, BoardView, Session, TurnBuilder};
use crate::progress::{Achievements, Profile, Table};
use crate::rules::Side;
use crate::storage::{Library, Settings, Store};

#[derive(SystemParam)]
pub struct UiState<'w> {
    pub pages: Res<'w, PageStack>,
    pub layout: Res<'w, Layout>,
    pub localization: Res<'w, Localization>,
    pub settings: Res<'w, Settings>,
    pub profile: Res<'w, Profile>,
    pub library: Res<'w, Library>,
    pub store: Res<'w, Store>,
    pub scene: Res<'w, CurrentScene>,
    pub table: Res<'w, CurrentTable>,
    pub board_phase: Res<'w, BoardPhase>,
    pub trays: Res<'w, TrayCounts>,
    pub clip: Res<'w, ClipPlayback>,
    pub last_share: Res<'w, LastShare>,
    pub restore_preview: Res<'w, LastRestorePreview>,
    pub resign_prompt: Res<'w, ResignPrompt>,
    pub backup_offer: Res<'w, State<BackupOffer>>,
    pub setting_up: Res<'w, RunSettingUp>,
    pub turn: Res<'w, TurnAnimation>,
    pub zoom: Res<'w, BoardZoom>,
    animating: Res<'w, Animating>,
    board: BoardViewParam<'w>,
}

impl UiState<'_> {
    pub fn board(&self) -> BoardView<'_> {
        self.board.view()
    }

    /// What is on the board: the open study, or else the current game.
    pub fn shown(&self) -> &dyn BoardActivity {
        self.board().shown()
    }

    /// The current game's session, even while a study is open.
    pub fn session(&self) -> &Session {
        self.board().session()
    }

    pub fn achievements(&self) -> &Achievements {
        self.profile.achievements()
    }

    /// The table for free play, which need not be the one on screen.
    pub fn chosen_table(&self) -> Table {
        chosen_table(&self.settings, &self.profile)
    }

    /// Whether the board is still animating a turn.
    pub fn is_animating(&self) -> bool {
        **self.animating
    }

    /// Whether the game is over, but the board has yet to show how it ended.
    pub fn is_result_pending(&self) -> bool {
        self.session().is_over() && self.turn.is_playing && !self.turn.has_reached_finale
    }

    /// Whether a person has entered part of a turn.
    pub fn is_mid_turn(&self) -> bool {
        self.shown().turn_builder().is_some_and(TurnBuilder::has_begun)
    }

    /// The seconds since the finale ended. Infinite if the awards are to be shown at rest.
    pub fn award_age(&self, ctx: &egui::Context) -> f32 {
        match self.turn.awards_since {
            Some(since) if !reduced_motion(ctx) => seconds_since(ctx, since),
            _ => f32::INFINITY,
        }
    }

    pub fn is_wide(&self) -> bool {
        self.layout.shape == LayoutShape::Wide
    }

    pub fn is_face_to_face(&self) -> bool {
        self.layout.mode == LayoutMode::FaceToFace
    }

    /// Face to face, the player from whose edge the current page was opened.
    pub fn dialog_opener(&self) -> Side {
        let near = self.board().viewpoint();
        if self.pages.is_rotated() { near.opponent() } else { near }
    }

    /// Converts a window position to egui points, allowing for a UI that is upside down.
    pub fn to_ui(&self, in_window: Vec2) -> egui::Pos2 {
        let position = egui::pos2(in_window.x, in_window.y) / self.layout.zoom;
        if self.pages.is_rotated() {
            rotated(position, window_centre(&self.layout))
        } else {
            position
        }
    }

    /// Converts a position in board units to egui points, allowing for the camera's zoom as well.
    pub fn board_to_ui(&self, on_board: Vec2) -> egui::Pos2 {
        self.to_ui(self.layout.to_window(self.zoom.apply(on_board)))
    }

    /// Converts a rectangle of the layout to egui points.
    pub fn ui_rect(&self, Rect { min, max }: Rect) -> egui::Rect {
        egui::Rect::from_x_y_ranges(min.x..=max.x, min.y..=max.y) / self.layout.zoom
    }
}
