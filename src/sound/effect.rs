//! Every sound effect: how loud it is, and what it is made of.

use super::{
    instruments::{BELL, CHIME, GLASS, KNOCK, MARIMBA, MUTED_MARIMBA},
    material::SoundMaterial,
    synth::{Partial, SampleBuffer, frequency_ratio},
};

/// G4. Notes are counted in semitones from here.
const TONIC_HZ: f32 = 392.0;
/// Pentatonic, so that any length of chain makes a tune.
const MAJOR_SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const MINOR_SCALE: [f32; 5] = [0.0, 3.0, 5.0, 7.0, 10.0];
/// A longer chain stays on this step of the scale, just under the second octave.
const TOP_STEP: usize = 9;
const SOLVED_NOTES: [f32; 3] = [0.0, 7.0, 12.0];
const DEFEAT_NOTES: [f32; 3] = [-5.0, -9.0, -12.0];
const DRAW_NOTES: [f32; 2] = [2.0, -5.0];
const STAR_NOTES: [f32; 5] = [12.0, 16.0, 19.0, 24.0, 28.0];

/// A number in a variant counts the notes of a phrase from 0, unless it has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Menu,
    Refusal,
    Lift {
        is_king: bool,
    },
    SetDown {
        is_king: bool,
    },
    Capture {
        is_king: bool,
    },
    /// A piece is dealt, or springs back to its point.
    LightSetDown,
    Tray,
    /// A king's long flight.
    Whoosh,
    ChainNote(usize),
    ChainEnd {
        jumps: usize,
    },
    OpponentChainNote(usize),
    OpponentChainEnd,
    Huff,
    CrownFalls,
    Crown,
    KingLines,
    Freeze,
    BuildUp(usize),
    Victory,
    Solved(usize),
    Defeat(usize),
    Draw(usize),
    /// A star lands on the result card.
    Star(usize),
}

impl Sound {
    pub const BUILD_UP_LENGTH: usize = TOP_STEP + 1;
    pub const SOLVED_LENGTH: usize = SOLVED_NOTES.len();
    pub const DEFEAT_LENGTH: usize = DEFEAT_NOTES.len();
    pub const DRAW_LENGTH: usize = DRAW_NOTES.len();
    pub const WHOOSH_SECONDS: f32 = 0.36;
    pub(super) const QUIETEST_LUFS: f32 = -23.5;

    /// The loudness that the sound is scaled to, at full volume.
    pub(super) fn lufs(self) -> f32 {
        let above_quietest = match self {
            Self::Menu
            | Self::Lift { is_king: false }
            | Self::LightSetDown
            | Self::Tray
            | Self::Whoosh
            | Self::CrownFalls
            | Self::OpponentChainNote(_)
            | Self::OpponentChainEnd => 0.0,
            Self::Lift { is_king: true } | Self::Refusal | Self::KingLines | Self::Freeze => 1.0,
            Self::SetDown { is_king } | Self::Capture { is_king } => {
                if is_king {
                    3.0
                } else {
                    1.5
                }
            }
            Self::Huff | Self::Defeat(_) | Self::Draw(_) | Self::Star(_) => 2.0,
            Self::Solved(_) => 2.5,
            Self::ChainNote(step) => 2.0 + 0.25 * step.min(TOP_STEP) as f32,
            Self::BuildUp(step) => 0.2 * step.min(TOP_STEP) as f32,
            Self::ChainEnd { jumps } => 2.5 + 0.4 * jumps.min(5) as f32,
            Self::Crown => 4.5,
            Self::Victory => 5.5,
        };
        Self::QUIETEST_LUFS + above_quietest
    }

    /// Whether the sound comes from the table's material, in several takes.
    pub fn is_of_material(self) -> bool {
        matches!(
            self,
            Self::Lift { .. }
                | Self::SetDown { .. }
                | Self::Capture { .. }
                | Self::LightSetDown
                | Self::Tray
        )
    }

    pub(super) fn add_to(self, buffer: &mut SampleBuffer, material: &SoundMaterial) {
        match self {
            Self::Menu => buffer.add_note(0.0, KNOCK, 520.0, 1.0),
            Self::Refusal => strum(buffer, KNOCK, 0.11, &[-13.0, -16.0]),
            Self::Lift { is_king } => material.lift.add_to(buffer, is_king),
            Self::SetDown { is_king } => material.set_down.add_to(buffer, is_king),
            Self::Capture { is_king } => material.capture.add_to(buffer, is_king),
            Self::LightSetDown => material.set_down.add_to(buffer, false),
            Self::Tray => material.tray.add_to(buffer, false),
            Self::Whoosh => buffer.add_sweep(Self::WHOOSH_SECONDS, [900.0, 300.0], 0.7, 1.0),
            Self::ChainNote(step) | Self::BuildUp(step) => {
                note(buffer, MARIMBA, scale_note(MAJOR_SCALE, step));
            }
            Self::ChainEnd { jumps } => add_resolution(buffer, jumps),
            Self::OpponentChainNote(step) => {
                note(buffer, MUTED_MARIMBA, scale_note(MINOR_SCALE, step) - 12.0);
            }
            Self::OpponentChainEnd => strum(buffer, MUTED_MARIMBA, 0.02, &[-12.0, -17.0]),
            Self::Huff => buffer.add_sweep(0.55, [450.0, 1700.0], 1.1, 1.0),
            Self::CrownFalls => strum(buffer, GLASS, 0.04, &[31.0, 28.0, 26.0, 24.0, 21.0]),
            Self::Crown => {
                buffer.add_note(0.0, KNOCK, 110.0, 1.6);
                strum(buffer, BELL, 0.012, &[0.0, 7.0, 12.0]);
            }
            Self::KingLines => {
                strum(buffer, GLASS, 0.035, &[12.0, 16.0, 19.0, 21.0, 24.0, 28.0, 31.0, 33.0]);
            }
            Self::Freeze => {
                // Semitones and tritones, which are in no other effect, sound brittle.
                strum(buffer, GLASS, 0.055, &[30.0, 29.0, 23.0, 18.0, 17.0]);
                buffer.add_sweep(0.4, [6000.0, 2800.0], 0.35, 0.35);
            }
            Self::Victory => {
                buffer.add_note(0.0, KNOCK, 98.0, 2.5);
                strum(buffer, CHIME, 0.016, &[-12.0, -5.0, 0.0, 4.0, 7.0, 12.0, 24.0]);
                for (index, semitones) in [28.0, 31.0, 36.0, 31.0, 36.0].into_iter().enumerate() {
                    buffer.add_note(0.2 + 0.09 * index as f32, GLASS, hz_of(semitones), 0.5);
                }
            }
            Self::Solved(index) => note(buffer, MARIMBA, nth_or_last(&SOLVED_NOTES, index)),
            Self::Defeat(index) => note(buffer, MUTED_MARIMBA, nth_or_last(&DEFEAT_NOTES, index)),
            Self::Draw(index) => {
                // A bare fifth is neither major nor minor.
                let low = nth_or_last(&DRAW_NOTES, index);
                strum(buffer, MUTED_MARIMBA, 0.015, &[low, low + 7.0]);
            }
            Self::Star(index) => note(buffer, BELL, nth_or_last(&STAR_NOTES, index)),
        }
    }
}

/// The tonic above the chain's last note. A longer chain has more of the chord beneath it.
fn add_resolution(buffer: &mut SampleBuffer, jumps: usize) {
    let tonic = if jumps <= MAJOR_SCALE.len() { 12.0 } else { 24.0 };
    buffer.add_note(0.0, CHIME, hz_of(tonic), 1.0);
    let chord = [5.0, 8.0, 12.0, 24.0].into_iter().take(jumps.saturating_sub(1));
    for (index, interval) in chord.enumerate() {
        buffer.add_note(0.012 * (index + 1) as f32, CHIME, hz_of(tonic - interval), 0.5);
    }
}

fn hz_of(semitones: f32) -> f32 {
    TONIC_HZ * frequency_ratio(semitones)
}

fn scale_note(scale: [f32; 5], step: usize) -> f32 {
    let step = step.min(TOP_STEP);
    scale[step % scale.len()] + 12.0 * (step / scale.len()) as f32
}

fn nth_or_last(notes: &[f32], index: usize) -> f32 {
    notes[index.min(notes.len() - 1)]
}

fn note(buffer: &mut SampleBuffer, instrument: &[Partial], semitones: f32) {
    buffer.add_note(0.0, instrument, hz_of(semitones), 1.0);
}

/// Plays the notes one after another, `gap` seconds apart.
fn strum(buffer: &mut SampleBuffer, instrument: &[Partial], gap: f32, notes: &[f32]) {
    for (index, &semitones) in notes.iter().enumerate() {
        buffer.add_note(gap * index as f32, instrument, hz_of(semitones), 1.0);
    }
}
