//! The clock that timelines are played on.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::BoardStep;
use crate::{
    app::{Preferences, table::Happened},
    play::{Cue, Event, Timed, Timeline},
};

const HURRIED_SPEED: f32 = 5.0;

#[derive(Resource, Default)]
pub struct Playback {
    /// Cues that have not started, timed on `clock`.
    queue: VecDeque<Timed>,
    clock: f32,
    /// When the last timeline ends.
    end: f32,
    /// Everything that was queued before a click runs fast.
    hurry_until: f32,
    /// Marks wait until then, because the pieces are still being dealt.
    dealt_at: f32,
    /// How far the clock went in this frame.
    delta: f32,
    /// Whether something asked for this frame. If not, the app has slept and its delta is huge.
    awake: bool,
}

/// A cue begins. A slow frame can make it `late` by some seconds.
#[derive(Message, Clone, Copy)]
pub(in crate::app) struct CueStarted {
    pub cue: Cue,
    pub length: f32,
    pub late: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_message::<CueStarted>()
        .add_systems(Update, advance_playback.in_set(BoardStep::Cue))
        .add_systems(PostUpdate, request_next_frame);
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.clock < self.end || self.has_cues()
    }

    pub(super) fn has_cues(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the pieces are where the scene has them, or very nearly.
    pub(super) fn has_caught_up(&self) -> bool {
        !self.has_cues() && self.clock >= self.dealt_at
    }

    pub(super) fn hold_for_deal(&mut self, seconds: f32) {
        self.hold(seconds);
        self.dealt_at = self.end;
    }

    pub(super) fn delta(&self) -> f32 {
        self.delta
    }

    pub(in crate::app) fn hurry(&mut self) {
        self.hurry_until = self.end;
    }

    /// Keeps the clock running for one more frame, for motion that no timeline waits for.
    pub(super) fn stay_awake(&mut self) {
        self.awake = true;
    }

    /// Makes whatever is queued next wait.
    pub(super) fn hold(&mut self, seconds: f32) {
        self.end = self.end.max(self.clock + seconds);
    }

    fn enqueue(&mut self, timeline: &Timeline) {
        let start = self.end.max(self.clock);
        self.queue
            .extend(timeline.cues.iter().map(|cue| Timed { start: start + cue.start, ..*cue }));
        self.end = start + timeline.length;
    }

    fn clear(&mut self) {
        self.queue.clear();
        (self.clock, self.end, self.hurry_until, self.dealt_at) = (0.0, 0.0, 0.0, 0.0);
    }
}

fn advance_playback(
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut happened: MessageReader<Happened>,
    mut playback: ResMut<Playback>,
    mut started: MessageWriter<CueStarted>,
) {
    let seconds = if std::mem::take(&mut playback.awake) {
        time.delta_secs() * preferences.speed.factor()
    } else {
        0.0
    };
    let hurried = (playback.hurry_until - playback.clock).clamp(0.0, seconds * HURRIED_SPEED);
    playback.delta = seconds.max(hurried);
    playback.clock += playback.delta;
    if !playback.is_playing() {
        playback.clear();
    }
    for Happened(event) in happened.read() {
        match event {
            Event::Animate(timeline) => playback.enqueue(timeline),
            Event::Started | Event::Rearranged => playback.clear(),
            _ => {}
        }
    }
    let clock = playback.clock;
    while let Some(Timed { start, length, cue }) =
        playback.queue.pop_front_if(|next| next.start <= clock)
    {
        started.write(CueStarted { cue, length, late: clock - start });
    }
}

fn request_next_frame(mut playback: ResMut<Playback>, mut redraw: MessageWriter<RequestRedraw>) {
    playback.awake |= playback.is_playing();
    if playback.awake {
        redraw.write(RequestRedraw);
    }
}
