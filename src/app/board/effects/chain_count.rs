//! The count of a chain's captures (×2, ×3), which pops up behind the jumping piece and grows.
//! The total pops up again beside the last landing.
//!
//! Only egui draws text, so `ui/chain_count.rs` paints the [`ChainCount`] that is animated here.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::timer::EffectTimer;
use crate::{
    app::board::{context::BoardContext, ordering::BoardSystems, playback::CueStarted},
    view::{Cue, Mover},
};

const LIFETIME: f32 = 0.55;
const POP_SECONDS: f32 = 0.16;
const SHRINK_SECONDS: f32 = 0.12;
/// The font size of "×2" in board units, and how much each further capture adds.
const FIRST_SIZE: f32 = 0.7;
const SIZE_PER_CAPTURE: f32 = 0.17;
const MAX_SIZE: f32 = 1.5;
const OPPONENTS_SIZE: f32 = 0.62;
/// On a board with small spacing, the count is as large as if the spacing were this many pixels.
const MIN_SPACING: f32 = 56.0;

#[derive(Component)]
pub struct ChainCount {
    pub count: usize,
    pub colour: Color32,
    /// In board units.
    pub position: Vec2,
    pub size: f32,
    /// The direction that is up for the player who makes the chain.
    pub up: Vec2,
    full_size: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_count)
        .add_observer(repeat_total)
        .add_systems(Update, animate_counts.in_set(BoardSystems::Draw));
}

fn spawn_count(
    started: On<CueStarted>,
    board: BoardContext,
    earlier: Query<Entity, With<ChainCount>>,
    mut commands: Commands,
) {
    let Cue::Take { at, side, jumped_from, jump_index: jump_index @ 1.. } = started.cue else {
        return;
    };
    for entity in earlier {
        commands.entity(entity).despawn();
    }
    let (size, colour) = if started.mover == Mover::Opponent {
        (OPPONENTS_SIZE, board.palette().danger)
    } else {
        let size = FIRST_SIZE + SIZE_PER_CAPTURE * (jump_index - 1) as f32;
        (size.min(MAX_SIZE), board.palette().choice)
    };
    let size = size * (MIN_SPACING / board.layout.spacing).max(1.0);
    // The piece and its captive both move on, so behind them the count covers neither.
    let victim = board.position_of(at);
    let backwards = (board.position_of(jumped_from) - victim).normalize_or_zero();
    let count = ChainCount {
        count: jump_index + 1,
        colour,
        position: beside(victim, backwards, size, &board),
        size,
        up: board.layout.up_for(side.opponent()),
        full_size: size,
    };
    commands.spawn((count, EffectTimer::new(LIFETIME)));
}

fn repeat_total(
    started: On<CueStarted>,
    board: BoardContext,
    count: Single<(&mut ChainCount, &mut EffectTimer)>,
) {
    let Cue::ChainEnd { at, .. } = started.cue else { return };
    let (mut count, mut timer) = count.into_inner();
    let landing = board.position_of(at);
    let inwards = (-landing).normalize_or(count.up);
    count.position = beside(landing, inwards, count.full_size, &board);
    *timer = EffectTimer::new(LIFETIME);
}

/// A place for a count of this size next to the piece at `piece`, within the board.
fn beside(piece: Vec2, direction: Vec2, size: f32, board: &BoardContext) -> Vec2 {
    let room = (Vec2::from(board.layout.orientation.half_size()) - 0.8 * size).max(Vec2::ZERO);
    (piece + direction * (0.4 + 0.6 * size)).clamp(-room, room)
}

fn animate_counts(board: BoardContext, mut counts: Query<(&mut ChainCount, &EffectTimer)>) {
    for (mut count, timer) in &mut counts {
        if !board.settings.reduced_motion() {
            // The count is at its largest during the freeze on impact, and springs down from there.
            let settled = EaseFunction::BackOut.sample_clamped(timer.age / POP_SECONDS);
            let remaining = ((timer.lifetime - timer.age) / SHRINK_SECONDS).min(1.0);
            count.size = count.full_size * 1.4.lerp(1.0, settled) * remaining;
        }
    }
}
