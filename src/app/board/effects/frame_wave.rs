//! The end of a game: light runs round the board's frame.

use bevy::prelude::*;

use super::{
    emitter::ParticleEmitter,
    frame_tiles::{self, FrameTile},
    particles::Particle,
};
use crate::{
    app::{
        board::{materials::Shape, ordering::layer, playback::CueStarted},
        shared::{layout::Layout, theme::linear},
    },
    view::{Cue, FinaleKind, Orientation},
};

/// How long a tile stays lit: after a victory's wave has gone all round, and after any other wave
/// has reached it.
const VICTORY_GLOW_SECONDS: f32 = 0.9;
const GLOW_SECONDS: f32 = 0.6;

/// A tile, and the wave's progress on reaching it: 0 at the start, and 1 on the opposite side.
type WaveTile = (FrameTile, f32);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_finale);
}

fn on_finale(started: On<CueStarted>, layout: Res<Layout>, mut emitter: ResMut<ParticleEmitter>) {
    if let Cue::Finale(kind) = started.cue {
        emit_finale(&mut emitter, kind, layout.orientation, started.duration);
    }
}

fn emit_finale(
    emitter: &mut ParticleEmitter,
    kind: FinaleKind,
    orientation: Orientation,
    duration: f32,
) {
    let light = linear(emitter.theme.palette.frame_light);
    let near = if orientation.is_rotated { Vec2::NEG_X } else { Vec2::NEG_Y };
    let wave_from =
        |side| wave_tiles(orientation, if side == orientation.viewpoint { near } else { -near });
    match kind {
        // The wave leaves the frame lit for the fireworks.
        FinaleKind::Victory(winner) => {
            for (tile, progress) in wave_from(winner) {
                let delay = progress * duration;
                light_tile(emitter, tile, light, delay, duration - delay + VICTORY_GLOW_SECONDS);
                emitter.sparks(tile.position * 0.92, 1, 2.0, delay);
            }
        }
        FinaleKind::Solved(solver) => {
            for (tile, progress) in wave_from(solver) {
                light_tile(emitter, tile, light, progress * duration, GLOW_SECONDS);
            }
        }
        // A red wave fades as it runs towards the loser.
        FinaleKind::Defeat => {
            let red = linear(emitter.theme.palette.danger);
            for (tile, progress) in wave_tiles(orientation, -near) {
                let colour = red.with_alpha(0.6 - 0.3 * progress);
                light_tile(emitter, tile, colour, progress * duration, GLOW_SECONDS);
            }
        }
        // Waves from both ends meet in the middle.
        FinaleKind::Draw => {
            for (tile, progress) in wave_tiles(orientation, near) {
                let delay = 1.2 * progress.min(1.0 - progress) * duration;
                light_tile(emitter, tile, light.with_alpha(0.55), delay, GLOW_SECONDS);
            }
        }
    }
}

fn light_tile(
    emitter: &mut ParticleEmitter,
    tile: FrameTile,
    colour: LinearRgba,
    delay: f32,
    lifetime: f32,
) {
    let glow = Shape::Glow.round(0.42, colour.with_alpha(0.7 * colour.alpha));
    let halo = Particle { age: -delay, ..Particle::new(glow, tile.position, lifetime) };
    emitter.emit(Particle { layer: layer::PATH, ..halo });
    if !tile.has_coordinate {
        let (shape, radius) = emitter.theme.frame_spark;
        let pale = colour.mix(&LinearRgba::WHITE.with_alpha(colour.alpha), 0.55);
        let shape = Shape::from(shape).round(radius, pale);
        emitter.emit(Particle { shape, scale: [1.3, 0.9], ..halo });
    }
}

/// The wave sets out both ways from the middle of the edge that lies towards `home`.
fn wave_tiles(orientation: Orientation, home: Vec2) -> Vec<WaveTile> {
    let tiles = frame_tiles::tiles(orientation);
    let nearness = |index: &usize| tiles[*index].position.normalize().dot(home);
    let start = (0..tiles.len()).max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(0);
    let progress = |index: usize| {
        let steps = index.abs_diff(start);
        2.0 * steps.min(tiles.len() - steps) as f32 / tiles.len() as f32
    };
    tiles.iter().enumerate().map(|(index, &tile)| (tile, progress(index))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Preset, Side};

    /// Area times opacity times life, over all of an effect's particles.
    fn light_of(effect: impl Fn(&mut ParticleEmitter)) -> f32 {
        let mut emitter = ParticleEmitter::default();
        effect(&mut emitter);
        let light =
            |it: &Particle| it.shape.size.element_product() * it.shape.colour.alpha * it.lifetime;
        emitter.queue.iter().map(light).sum()
    }

    #[test]
    fn a_win_outshines_a_loss_and_a_draw() {
        for preset in Preset::ALL {
            let board = Orientation::upright(preset.rules().board());
            let [win, loss, draw] =
                [FinaleKind::Victory(Side::White), FinaleKind::Defeat, FinaleKind::Draw]
                    .map(|kind| light_of(|emitter| emit_finale(emitter, kind, board, 1.3)));
            assert!(win > 3.0 * loss.max(draw), "{board:?}");
        }
    }

    #[test]
    fn the_wave_runs_from_home_to_the_far_edge() {
        for preset in Preset::ALL {
            let tiles = wave_tiles(Orientation::upright(preset.rules().board()), Vec2::NEG_Y);
            assert!(tiles.iter().any(|&(_, progress)| progress == 1.0));
            for (tile, progress) in
                tiles.into_iter().filter(|(_, progress)| (progress - 0.5).abs() > 0.05)
            {
                assert_eq!(tile.position.y > 0.0, progress > 0.5);
            }
        }
    }
}
