//! The instruments of the effects. Each partial's `hz` is a multiple of the note's frequency.

use super::synth::Partial;

pub const KNOCK: &[Partial] = &[
    Partial::sine(1.0, 1.0, 0.026),
    Partial::sine(1.58, 0.55, 0.017),
    Partial::sine(2.4, 0.3, 0.011),
    Partial::sine(3.9, 0.15, 0.007),
];

pub const MARIMBA: &[Partial] = &[
    Partial::sine(1.0, 1.0, 0.12),
    Partial::sine(2.0, 0.12, 0.06),
    Partial::sine(3.98, 0.22, 0.025),
];

/// A marimba under a soft mallet. Its upper partials carry a low note on a phone's speaker.
pub const MUTED_MARIMBA: &[Partial] = &[
    Partial { attack: 0.008, ..Partial::sine(1.0, 1.0, 0.13) },
    Partial { attack: 0.008, ..Partial::sine(2.0, 0.45, 0.08) },
    Partial { attack: 0.008, ..Partial::sine(3.0, 0.18, 0.05) },
];

pub const CHIME: &[Partial] = &[
    Partial::sine(1.0, 1.0, 0.26),
    Partial::sine(2.0, 0.3, 0.11),
    Partial::sine(4.02, 0.12, 0.04),
];

/// The two lowest partials beat against each other, as a cast bell's do.
pub const BELL: &[Partial] = &[
    Partial::sine(1.0, 1.0, 0.28),
    Partial::sine(1.006, 0.5, 0.24),
    Partial::sine(2.76, 0.45, 0.12),
    Partial::sine(5.4, 0.2, 0.05),
];

pub const GLASS: &[Partial] = &[Partial::sine(1.0, 1.0, 0.08), Partial::sine(2.32, 0.2, 0.03)];
