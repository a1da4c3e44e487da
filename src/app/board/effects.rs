//! Chooses an effect for each cue.

use bevy::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    context::BoardContext,
    emitter::ParticleEmitter,
    materials::ShapeSpawner,
    ordering::BoardSystems,
    particles::{clear_particles, draw_particles, update_particles},
    playback::{CueStarted, was_interrupted},
};
use crate::{app::shared::theme::linear, view::Cue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (clear_particles.run_if(was_interrupted), emit_particles, update_particles, draw_particles)
            .chain()
            .in_set(BoardSystems::Draw),
    );
}

fn emit_particles(
    mut cues: MessageReader<CueStarted>,
    setting: BoardContext,
    mut brush: ShapeSpawner,
    mut random: Local<Option<ChaCha8Rng>>,
) {
    let BoardContext { scene, layout, preferences } = &setting;
    let random = random.get_or_insert_with(|| ChaCha8Rng::seed_from_u64(0));
    let mut emitter = ParticleEmitter::new(random, preferences.theme);
    let place = |point| setting.position_of(point);
    let (gold, pale) = (linear(emitter.palette.sparks[0]), linear(emitter.palette.gust));
    for &CueStarted { cue, duration: length, .. } in
        cues.read().filter(|_| !preferences.reduced_motion())
    {
        match cue {
            Cue::Hop { from, to, link }
                if scene.board.between(from, to).len() > usize::from(link.is_some()) =>
            {
                emitter.streak(place(from), place(to), length);
            }
            Cue::Finale(mood) => emitter.finale(mood, layout.orientation, length),
            Cue::Land { at, link: Some(link) } => {
                emitter.ripple(place(at), 0.55 + 0.07 * link as f32, pale, 0.0)
            }
            Cue::Take { at, link } => {
                emitter.sparks(place(at), 5 + 4 * link.min(5), 2.2 + 0.3 * link as f32, 0.0)
            }
            Cue::ChainEnd { at, jumps } => {
                for ring in 0..jumps.min(5) {
                    emitter.ripple(place(at), 0.65 + 0.12 * ring as f32, gold, 0.07 * ring as f32);
                }
                emitter.sparks(place(at), 7 * jumps.min(8), 2.5 + 0.5 * jumps.min(8) as f32, 0.0);
            }
            Cue::Huff { at, .. } if !layout.has_trays => emitter.gust(place(at), Vec2::X),
            Cue::Huff { at, side } => {
                let tray = layout.tray_slot(side, scene.taken[side].saturating_sub(1));
                emitter.gust(place(at), (tray - place(at)).normalize_or_zero());
            }
            Cue::Crown(at) => emitter.crowning(place(at), length),
            _ => {}
        }
    }
    for particle in emitter.particles {
        brush
            .spawn_shape(particle.shape, particle.position, particle.angle, particle.layer)
            .insert((particle, Visibility::Hidden));
    }
}
