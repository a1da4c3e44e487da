//! The end of a game: light runs round the board's frame.

use bevy::prelude::*;

use super::{
    emitter::ParticleEmitter,
    frame_tiles::{self, FrameTile},
    materials::Shape,
    ordering::layer,
    particles::Particle,
};
use crate::{
    app::shared::theme::linear,
    view::{FinaleKind, Orientation},
};

/// The share of a win's cue that the wave takes. The chord of its sound falls at the same moment.
const CLIMAX: f32 = 0.6;

/// A tile, and how far round the frame it is from where the wave starts: 1 is the opposite side.
type WaveTile = (FrameTile, f32);

impl ParticleEmitter<'_> {
    pub fn finale(&mut self, mood: FinaleKind, orientation: Orientation, length: f32) {
        let (light, ember) = (linear(self.palette.frame_light), linear(self.palette.danger));
        let near = if orientation.is_rotated { Vec2::NEG_X } else { Vec2::NEG_Y };
        match mood {
            FinaleKind::Victory(winner) => {
                let home = if winner == orientation.viewpoint { near } else { -near };
                self.victory(&wave_tiles(orientation, home), light, CLIMAX * length);
            }
            // Embers die down towards the loser.
            FinaleKind::Defeat => {
                for (tile, way) in wave_tiles(orientation, -near) {
                    self.light_tile(tile, ember.with_alpha(0.6 - 0.3 * way), way * length, 0.6);
                }
            }
            // A wave from each end, and they meet in the middle.
            FinaleKind::Draw => {
                for (tile, way) in wave_tiles(orientation, near) {
                    let delay = 1.2 * way.min(1.0 - way) * length;
                    self.light_tile(tile, light.with_alpha(0.55), delay, 0.7);
                }
            }
        }
    }

    /// The wave leaves the frame lit behind it. As it closes, the whole board bursts into light.
    fn victory(&mut self, stops: &[WaveTile], light: LinearRgba, climax: f32) {
        for (index, &(tile, way)) in stops.iter().enumerate() {
            let delay = way * climax;
            self.light_tile(tile, light, delay, climax - delay + 1.2);
            let ray = Shape::Streak.sized(Vec2::new(0.9, 0.12), light);
            let inward = -tile.position.normalize();
            if index % 2 == 0 {
                self.sparks(tile.position * 0.92, 1, 2.0, delay);
                self.particles.push(Particle {
                    velocity: inward * 2.6,
                    angle: inward.to_angle(),
                    age: -climax,
                    ..Particle::new(ray, tile.position + inward * 0.5, 0.6)
                });
            }
        }
        let reach = stops.iter().fold(Vec2::ZERO, |reach, (tile, _)| reach.max(tile.position));
        let bloom = Shape::Glow.sized(2.4 * reach, light.with_alpha(0.4));
        self.particles.push(Particle {
            age: -climax,
            layer: layer::UNDER_PIECES,
            ..Particle::new(bloom, Vec2::ZERO, 1.0)
        });
        for burst in 0..5u8 {
            let at = Vec2::from_angle(2.4 * f32::from(burst)) * reach * 0.5;
            let delay = climax + 0.09 * f32::from(burst);
            self.ripple(at, 1.0, linear(self.palette.sparks[usize::from(burst % 2)]), delay);
            self.sparks(at, 16, 4.6, delay);
        }
    }

    fn light_tile(&mut self, tile: FrameTile, colour: LinearRgba, delay: f32, life: f32) {
        let FrameTile { position: at, has_label } = tile;
        let halo = Shape::Glow.round(0.42, colour.with_alpha(0.7 * colour.alpha));
        let halo = Particle { age: -delay, ..Particle::new(halo, at, life) };
        self.particles.push(Particle { layer: layer::PATH, ..halo });
        if !has_label {
            let (spark, radius) = self.decor.frame_spark;
            let shape = Shape::from(spark);
            let look =
                shape.round(radius, colour.mix(&LinearRgba::WHITE.with_alpha(colour.alpha), 0.55));
            self.particles.push(Particle { shape: look, scale: [1.3, 0.9], ..halo });
        }
    }
}

/// The wave sets out both ways from the middle of the edge that lies towards `home`.
fn wave_tiles(orientation: Orientation, home: Vec2) -> Vec<WaveTile> {
    let tiles = frame_tiles::tiles(orientation);
    let nearness = |index: &usize| tiles[*index].position.normalize().dot(home);
    let start = (0..tiles.len()).max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(0);
    let way = |index: usize| {
        let steps = index.abs_diff(start);
        2.0 * steps.min(tiles.len() - steps) as f32 / tiles.len() as f32
    };
    tiles.iter().enumerate().map(|(index, &tile)| (tile, way(index))).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Preset, Side},
        storage::Theme,
    };

    /// Area times opacity times life, over all of an effect's particles.
    fn light_of(effect: impl Fn(&mut ParticleEmitter)) -> f32 {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut emitter = ParticleEmitter::new(&mut random, Theme::default());
        effect(&mut emitter);
        let light =
            |it: &Particle| it.shape.size.element_product() * it.shape.colour.alpha * it.lifetime;
        emitter.particles.iter().map(light).sum()
    }

    #[test]
    fn a_win_outshines_a_crowning_a_loss_and_a_draw() {
        for preset in Preset::ALL {
            let board = Orientation::upright(preset.rules().board());
            let [win, loss, draw] =
                [FinaleKind::Victory(Side::White), FinaleKind::Defeat, FinaleKind::Draw]
                    .map(|mood| light_of(|emitter| emitter.finale(mood, board, 1.3)));
            let crowning = light_of(|emitter| emitter.crowning(Vec2::ZERO, 1.1));
            assert!(win > 3.0 * crowning.max(loss).max(draw), "{board:?}");
        }
    }

    #[test]
    fn the_wave_runs_from_home_to_the_far_edge() {
        for preset in Preset::ALL {
            let stops = wave_tiles(Orientation::upright(preset.rules().board()), Vec2::NEG_Y);
            assert!(stops.iter().any(|&(_, way)| way == 1.0));
            for (tile, way) in stops.into_iter().filter(|(_, way)| (way - 0.5).abs() > 0.05) {
                assert_eq!(tile.position.y > 0.0, way > 0.5);
            }
        }
    }
}
