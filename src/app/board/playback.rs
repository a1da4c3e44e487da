//! The clock that timelines are played on.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::ordering::BoardSystems;
use crate::{
    app::shared::{Animating, AppSystems, BoardPhase, FastForward, Happened, Preferences, Screen},
    view::{Cue, GameEvent, TimedCue, Timeline},
};

const FAST_FORWARD_SPEED: f32 = 5.0;

#[derive(Resource, Default)]
pub(in crate::app) struct Playback {
    /// Cues that have not started, timed on `clock`.
    queue: VecDeque<TimedCue>,
    clock: f32,
    /// When the last timeline ends.
    end: f32,
    /// Everything that was queued before a click runs fast.
    fast_forward_until: f32,
    /// Marks wait until then, because the pieces are still being dealt.
    deal_end: f32,
    has_reached_finale: bool,
    /// How far the clock went in this frame.
    delta: f32,
    /// Whether something asked for this frame. If not, the app has slept and its delta is huge.
    awake: bool,
    /// Whether, in this frame, whatever was moving went out of date.
    interruption: Option<Interruption>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interruption {
    Rearrangement,
    NewGame,
}

/// A cue begins. A slow frame can make it `late` by some seconds.
#[derive(Message, Clone, Copy)]
pub(in crate::app) struct CueStarted {
    pub cue: Cue,
    pub duration: f32,
    pub elapsed: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_message::<CueStarted>()
        .add_systems(Startup, interrupt(Interruption::NewGame))
        .add_systems(OnEnter(Screen::Title), interrupt(Interruption::Rearrangement))
        .add_systems(OnExit(Screen::Title), interrupt(Interruption::Rearrangement))
        .add_systems(
            Update,
            (
                (fast_forward.run_if(on_message::<FastForward>), advance_playback)
                    .chain()
                    .in_set(BoardSystems::Playback),
                publish_playback_state.after(BoardSystems::Draw).in_set(AppSystems::Present),
            ),
        );
}

pub(super) fn was_interrupted(playback: Res<Playback>) -> bool {
    playback.was_interrupted()
}

pub(super) fn is_new_game(playback: Res<Playback>) -> bool {
    playback.interruption == Some(Interruption::NewGame)
}

impl Playback {
    /// Whether anything on the board is moving, or is about to.
    pub fn is_awake(&self) -> bool {
        self.awake
    }

    pub(super) fn was_interrupted(&self) -> bool {
        self.interruption.is_some()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.clock < self.end || self.has_cues()
    }

    pub(super) fn has_cues(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the pieces are where the scene has them, or very nearly.
    pub(super) fn has_caught_up(&self) -> bool {
        !self.has_cues() && self.clock >= self.deal_end
    }

    pub(super) fn delay_for_deal(&mut self, seconds: f32) {
        self.delay_next(seconds);
        self.deal_end = self.end;
    }

    pub(super) fn delta(&self) -> f32 {
        self.delta
    }

    /// Keeps the clock running for one more frame, for motion that no timeline waits for.
    pub(super) fn stay_awake(&mut self) {
        self.awake = true;
    }

    /// Makes whatever is queued next wait.
    pub(super) fn delay_next(&mut self, seconds: f32) {
        self.end = self.end.max(self.clock + seconds);
    }

    fn enqueue(&mut self, timeline: &Timeline) {
        let start = self.end.max(self.clock);
        self.queue
            .extend(timeline.cues.iter().map(|cue| TimedCue { start: start + cue.start, ..*cue }));
        self.end = start + timeline.duration;
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.clear();
        self.interruption = self.interruption.max(Some(interruption));
    }

    fn clear(&mut self) {
        self.queue.clear();
        self.has_reached_finale = false;
        (self.clock, self.end, self.fast_forward_until, self.deal_end) = (0.0, 0.0, 0.0, 0.0);
    }
}

fn interrupt(interruption: Interruption) -> impl Fn(ResMut<Playback>) {
    move |mut playback| playback.interrupt(interruption)
}

fn fast_forward(mut playback: ResMut<Playback>) {
    playback.fast_forward_until = playback.end;
}

fn advance_playback(
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut happened: MessageReader<Happened>,
    mut playback: ResMut<Playback>,
    mut started: MessageWriter<CueStarted>,
) {
    let seconds = if std::mem::take(&mut playback.awake) {
        time.delta_secs() * preferences.speed.factor()
    } else {
        0.0
    };
    let hurried =
        (playback.fast_forward_until - playback.clock).clamp(0.0, seconds * FAST_FORWARD_SPEED);
    playback.delta = seconds.max(hurried);
    playback.clock += playback.delta;
    if !playback.is_playing() {
        playback.clear();
    }
    for Happened(event) in happened.read() {
        match event {
            GameEvent::Animate(timeline) => playback.enqueue(timeline),
            GameEvent::Started => playback.interrupt(Interruption::NewGame),
            GameEvent::BoardChanged => playback.interrupt(Interruption::Rearrangement),
            _ => {}
        }
    }
    let clock = playback.clock;
    while let Some(TimedCue { start, duration: length, cue }) =
        playback.queue.pop_front_if(|next| next.start <= clock)
    {
        playback.has_reached_finale |= matches!(cue, Cue::Finale(_));
        started.write(CueStarted { cue, duration: length, elapsed: clock - start });
    }
}

fn publish_playback_state(
    mut playback: ResMut<Playback>,
    mut animating: ResMut<Animating>,
    mut ceremony: ResMut<BoardPhase>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    (animating.0, playback.interruption) = (playback.is_playing(), None);
    *ceremony = match playback.has_reached_finale {
        true => BoardPhase::Finale,
        false if playback.clock < playback.deal_end => BoardPhase::Deal,
        false => BoardPhase::None,
    };
    playback.awake |= playback.is_playing();
    if playback.awake {
        redraw.write(RequestRedraw);
    }
}
