//! Random numbers that a test can reproduce from a seed.

use bevy::prelude::*;
use rand_chacha::ChaCha8Rng;

/// The source of game ids and seeds.
#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(pub ChaCha8Rng);
