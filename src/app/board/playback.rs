//! Plays timelines: queues their cues, and triggers [`CueStarted`] as each falls due.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::ordering::BoardSystems;
use crate::{
    app::shared::{Animating, AppSystems, BoardPhase, BoardZoom, FastForward, on_title},
    storage::Settings,
    view::{Cue, GameEvent, Mover, Slowdown, TimedCue, Timeline},
};

const FAST_FORWARD_SPEED: f32 = 5.0;

/// The board's animation clock. It follows the speed setting, and stops while the app sleeps.
#[derive(Resource, Default)]
pub(super) struct Playback {
    /// Cues that have not started, timed on `clock`.
    queue: VecDeque<TimedCue>,
    /// Timed on `clock` as well.
    slowdowns: Vec<Slowdown>,
    clock: f32,
    /// When the next timeline may start.
    end: f32,
    /// When the last timeline ends.
    timeline_end: f32,
    /// The clock runs fast until this time, so that a click hurries the cues queued before it.
    fast_forward_until: f32,
    /// When the opening deal ends. Marks are hidden until then.
    deal_end: f32,
    has_reached_finale: bool,
    delta: f32,
    /// False after a sleep, when `Time::delta` is the length of the sleep and must be ignored.
    was_redraw_requested: bool,
    /// Set for one frame when the running animations have become out of date.
    interruption: Option<Interruption>,
}

/// Of two interruptions in one frame, the later variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interruption {
    BoardChanged,
    NewGame,
}

/// Triggered once for each cue of a timeline, in order.
#[derive(Event, Clone, Copy)]
pub struct CueStarted {
    pub cue: Cue,
    pub mover: Mover,
    /// In seconds of the playback clock.
    pub duration: f32,
    /// How long ago the cue was due. A slow frame starts a cue late.
    pub elapsed: f32,
}

/// Triggered when the running animations have become out of date, before any cues of that frame.
#[derive(Event)]
pub(super) struct PlaybackInterrupted;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_systems(Startup, interrupt(Interruption::NewGame))
        .add_systems(
            Update,
            interrupt(Interruption::BoardChanged)
                .run_if(condition_changed(on_title))
                .before(BoardSystems::Playback)
                .in_set(AppSystems::Present),
        )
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
    pub(super) fn was_interrupted(&self) -> bool {
        self.interruption.is_some()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.clock < self.end || self.has_cues()
    }

    pub(super) fn has_cues(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the board has shown everything that led to the scene.
    pub(super) fn has_caught_up(&self) -> bool {
        !self.has_cues() && self.clock >= self.deal_end.max(self.timeline_end)
    }

    pub(super) fn delay_for_deal(&mut self, seconds: f32) {
        self.delay_next(seconds);
        self.deal_end = self.end;
    }

    /// The seconds by which animations should advance in this frame.
    pub(super) fn delta(&self) -> f32 {
        self.delta
    }

    /// Makes the next timeline start at least `seconds` from now.
    pub(super) fn delay_next(&mut self, seconds: f32) {
        self.end = self.end.max(self.clock + seconds);
    }

    fn enqueue(&mut self, timeline: &Timeline) {
        let start = self.end.max(self.clock);
        self.queue
            .extend(timeline.cues.iter().map(|cue| TimedCue { start: start + cue.start, ..*cue }));
        let shifted =
            |it: &Slowdown| Slowdown { start: start + it.start, end: start + it.end, ..*it };
        self.slowdowns.extend(timeline.slowdowns.iter().map(shifted));
        self.end = start + timeline.duration;
        self.timeline_end = self.end;
    }

    /// The clock's reading after `seconds`, some of which may be spent in slowdowns.
    fn slowed_clock_after(&self, mut seconds: f32) -> f32 {
        let mut clock = self.clock;
        loop {
            let running = self.slowdowns.iter().filter(|it| (it.start..it.end).contains(&clock));
            let speed = running.map(|it| it.speed).fold(1.0, f32::min);
            let changes = self.slowdowns.iter().flat_map(|it| [it.start, it.end]);
            let next_change = changes.filter(|&at| at > clock).fold(f32::INFINITY, f32::min);
            if seconds * speed < next_change - clock {
                return clock + seconds * speed;
            }
            seconds = (seconds - (next_change - clock) / speed).max(0.0);
            clock = next_change;
        }
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.clear();
        self.interruption = self.interruption.max(Some(interruption));
    }

    fn clear(&mut self) {
        self.queue.clear();
        self.slowdowns.clear();
        self.has_reached_finale = false;
        self.clock = 0.0;
        self.end = 0.0;
        self.timeline_end = 0.0;
        self.fast_forward_until = 0.0;
        self.deal_end = 0.0;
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
    settings: Res<Settings>,
    mut events: MessageReader<GameEvent>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    let seconds = if playback.was_redraw_requested {
        time.delta_secs() * settings.speed.factor()
    } else {
        0.0
    };
    if settings.reduced_motion() {
        playback.slowdowns.clear();
    }
    let hurried = playback.fast_forward_until.min(playback.clock + seconds * FAST_FORWARD_SPEED);
    let clock = playback.slowed_clock_after(seconds).max(hurried);
    playback.delta = clock - playback.clock;
    playback.clock = clock;
    if !playback.is_playing() {
        playback.clear();
    }
    for event in events.read() {
        match event {
            GameEvent::Animate(timeline) => playback.enqueue(timeline),
            GameEvent::Started => playback.interrupt(Interruption::NewGame),
            GameEvent::BoardChanged => playback.interrupt(Interruption::BoardChanged),
            _ => {}
        }
    }
    if playback.was_interrupted() {
        commands.trigger(PlaybackInterrupted);
    }
    let clock = playback.clock;
    while let Some(TimedCue { start, duration, cue, mover }) =
        playback.queue.pop_front_if(|next| next.start <= clock)
    {
        playback.has_reached_finale |= matches!(cue, Cue::Finale(_));
        commands.trigger(CueStarted { cue, mover, duration, elapsed: clock - start });
    }
}

fn publish_playback_state(
    mut playback: ResMut<Playback>,
    zoom: Res<BoardZoom>,
    mut animating: ResMut<Animating>,
    mut phase: ResMut<BoardPhase>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    animating.0 = playback.is_playing() || zoom.scale > 1.0;
    *phase = if playback.has_reached_finale {
        BoardPhase::Finale
    } else if playback.clock < playback.deal_end {
        BoardPhase::Deal
    } else {
        BoardPhase::None
    };
    if playback.is_playing() {
        redraws.write(RequestRedraw);
    }
    playback.was_redraw_requested = !redraws.is_empty();
    playback.interruption = None;
}
