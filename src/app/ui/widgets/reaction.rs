//! How an emblem at a seat moves. Each reaction ends in a still pose, so that the app can sleep.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Id, Pos2, Ui, Vec2, emath::easing, lerp, vec2};

use super::award::paint_glint;
use super::paint_transform::{progress, seconds_since};
use super::style::reduced_motion;

/// The seconds in which one reaction's pose gives way to the next one's.
const BLEND_SECONDS: f32 = 0.15;
/// The centre and the radius of each thought bubble, in the emblem's radii.
const THOUGHT_BUBBLES: [(Vec2, f32); 3] =
    [(vec2(0.34, -0.5), 0.08), (vec2(0.54, -0.68), 0.12), (vec2(0.84, -0.84), 0.19)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Rest,
    Think,
    /// At a chain against it.
    Start,
    /// After a chain of its own.
    Preen,
    Droop,
    Bow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EmblemPose {
    /// In radii.
    pub offset: Vec2,
    /// Clockwise, in radians.
    pub tilt: f32,
    pub stretch: Vec2,
    pub brightness: f32,
}

/// A reaction in progress.
#[derive(Clone, Copy)]
pub struct PlayingReaction {
    reaction: Reaction,
    since: f64,
    /// Where the previous reaction left the emblem.
    first_pose: EmblemPose,
    /// From 0 to 1.
    share: f32,
    pub pose: EmblemPose,
}

impl EmblemPose {
    pub const AT_REST: Self =
        Self { offset: Vec2::ZERO, tilt: 0.0, stretch: Vec2::splat(1.0), brightness: 1.0 };

    fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            offset: lerp(self.offset..=other.offset, share),
            tilt: lerp(self.tilt..=other.tilt, share),
            stretch: lerp(self.stretch..=other.stretch, share),
            brightness: lerp(self.brightness..=other.brightness, share),
        }
    }
}

impl Reaction {
    fn seconds(self) -> f32 {
        match self {
            Self::Rest => BLEND_SECONDS,
            // Brief, so that the app sleeps during the search.
            Self::Think => 0.22,
            Self::Start => 0.55,
            Self::Preen | Self::Droop => 0.9,
            Self::Bow => 1.1,
        }
    }

    fn pose(self, share: f32) -> EmblemPose {
        let rest = EmblemPose::AT_REST;
        let there_and_back = (PI * share).sin();
        let settled = easing::cubic_out(share);
        match self {
            Self::Rest => rest,
            Self::Think => EmblemPose { tilt: -0.22 * settled, ..rest },
            Self::Start => {
                let jump = (PI * share.sqrt()).sin();
                EmblemPose {
                    offset: vec2(0.0, -0.14 * jump),
                    tilt: 0.3 * (3.0 * TAU * share).sin() * (1.0 - share),
                    stretch: vec2(1.0 - 0.1 * jump, 1.0 + 0.1 * jump),
                    ..rest
                }
            }
            Self::Preen => EmblemPose {
                tilt: 0.25 * (1.5 * TAU * share).sin() * there_and_back,
                stretch: Vec2::splat(1.0 + 0.16 * there_and_back),
                ..rest
            },
            Self::Droop => EmblemPose {
                tilt: 0.5 * settled,
                stretch: vec2(1.0, 1.0 - 0.16 * settled),
                brightness: 1.0 - 0.25 * settled,
                ..rest
            },
            Self::Bow => {
                let depth = easing::sin_in_out((1.5 * there_and_back).min(1.0));
                EmblemPose { stretch: vec2(1.0 + 0.06 * depth, 1.0 - 0.32 * depth), ..rest }
            }
        }
    }

    /// Starts the reaction, unless the emblem with this id is in it already. Call it in every pass.
    pub fn play(self, ui: &Ui, id: Id) -> PlayingReaction {
        let now = ui.input(|input| input.time);
        let (since, first_pose) = match ui.data(|data| data.get_temp::<PlayingReaction>(id)) {
            Some(last) if last.reaction == self => (last.since, last.first_pose),
            Some(last) => (now, last.pose),
            None => (f64::NEG_INFINITY, EmblemPose::AT_REST),
        };
        let age = if reduced_motion(ui) { f32::INFINITY } else { seconds_since(ui, since) };
        let share = progress(ui, age, self.seconds());
        let pose = first_pose.lerp(self.pose(share), progress(ui, age, BLEND_SECONDS));
        let playing = PlayingReaction { reaction: self, since, first_pose, share, pose };
        ui.data_mut(|data| data.insert_temp(id, playing));
        playing
    }
}

impl PlayingReaction {
    /// Paints what goes over the emblem: thought bubbles, or a glint.
    pub fn paint_marks(&self, ui: &Ui, centre: Pos2, radius: f32) {
        match self.reaction {
            Reaction::Think => {
                for (index, (offset, size)) in THOUGHT_BUBBLES.into_iter().enumerate() {
                    let grown = (3.0 * self.share - index as f32).clamp(0.0, 1.0);
                    if grown > 0.0 {
                        let size = radius * size * easing::back_out(grown);
                        let outline = (1.0, Color32::from_gray(30));
                        ui.painter().circle(
                            centre + radius * offset,
                            size,
                            Color32::WHITE,
                            outline,
                        );
                    }
                }
            }
            Reaction::Preen if self.share < 1.0 => {
                paint_glint(ui, centre, 0.7 * radius, self.share)
            }
            _ => {}
        }
    }
}
