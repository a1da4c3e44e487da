//! Records the best chain while `Page::Clip(None)` is the top page: replays the chain on the board,
//! and takes a screenshot of each step. Closing the page in any way cancels the recording.
//!
//! The board's clock advances by exactly one frame of the clip for each screenshot, and otherwise
//! stands still. The clip is therefore the same on a slow machine, and at every speed setting.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    window::RequestRedraw,
};

use super::shared::{
    Animating, AppSystems, BoardViewParam, ClipPlayback, FastForward, KeyboardCursor, Navigate,
    Page, PageStack, layout::Layout,
};
use crate::{
    clip::{self, ChainReplay, ClipFrame, FRAME_TIME, GifEncoder, WindowPixels},
    platform::files,
    storage::Settings,
    view::{GameEvent, Msg},
};

/// Time for the pieces to go back to where they stood, and for a dialog to fade.
const SETTLE_TIME: Duration = Duration::from_millis(600);
/// A screenshot takes a few updates to arrive, and one of a 4K window holds 33 MB.
const MAX_PENDING_CAPTURES: usize = 3;
/// Counted in updates, because a hidden tab runs none and should go on when it is shown again.
const MAX_UPDATES_WAITED: u32 = 300;
/// After the turn, the effects have died down once this many frames have changed nothing.
const QUIET_FRAMES: u32 = 4;
const MAX_FRAMES_AFTER_TURN: u32 = 60;
/// For the progress bar only.
const USUAL_SECONDS_AFTER_TURN: f32 = 1.0;

#[derive(Resource, Default)]
struct ClipRecorder(Option<Recording>);

struct Recording {
    replay: ChainReplay,
    /// The recording starts again if this changes.
    layout: Layout,
    size: [u16; 2],
    stage: RecordingStage,
    /// Real time that has not been turned into steps yet. A fast machine must not rush the replay.
    unspent: Duration,
    steps: u32,
    /// In the order of their steps, which need not be the order of their arrival.
    captures: VecDeque<PendingCapture>,
    updates_waited: u32,
    encoder: Option<GifEncoder>,
    frames_after_turn: u32,
    quiet_frames: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum RecordingStage {
    Settling,
    Replaying,
    Fading,
    /// The clip or the failure has been reported, and the page is about to change.
    Ended,
}

struct PendingCapture {
    screenshot: Entity,
    is_after_turn: bool,
    frame: Option<Result<ClipFrame, RecordingFailed>>,
}

struct RecordingFailed;

impl From<gif::EncodingError> for RecordingFailed {
    fn from(_: gif::EncodingError) -> Self {
        Self
    }
}

/// What the recorder changes about the board.
#[derive(SystemParam)]
struct ReplayControls<'w> {
    playback: ResMut<'w, ClipPlayback>,
    events: MessageWriter<'w, GameEvent>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClipRecorder>().add_observer(receive_screenshot).add_systems(
        Update,
        (
            start_or_stop,
            (ignore_player, encode_frame, step_board)
                .chain()
                .run_if(|recorder: Res<ClipRecorder>| recorder.0.is_some()),
        )
            .chain()
            .after(AppSystems::Gameplay)
            .before(AppSystems::Derive),
    );
}

fn start_or_stop(
    pages: Res<PageStack>,
    view: BoardViewParam,
    layout: Res<Layout>,
    window: Single<&Window>,
    mut recorder: ResMut<ClipRecorder>,
    mut board: ReplayControls,
    mut navigate: MessageWriter<Navigate>,
) {
    let is_outdated = |it: &mut Recording| !pages.is_recording_clip() || it.layout != *layout;
    if recorder.0.take_if(is_outdated).is_some() {
        *board.playback = ClipPlayback::default();
        board.events.write(GameEvent::BoardChanged);
    }
    if !pages.is_recording_clip() || recorder.0.is_some() {
        return;
    }
    let view = view.view();
    let Some(index) = clip::chain_to_save(view.session()) else {
        navigate.write(Navigate::CloseDialogs);
        return;
    };
    let replay = ChainReplay::new(view.session().game(), index, view.viewpoint());
    board.playback.scene = Some(replay.before.clone());
    board.events.write(GameEvent::BoardChanged);
    recorder.0 = Some(Recording {
        replay,
        layout: *layout,
        size: clip::clip_size((layout.board_area.size() * window.scale_factor()).into()),
        stage: RecordingStage::Settling,
        unspent: Duration::ZERO,
        steps: 0,
        captures: VecDeque::new(),
        updates_waited: 0,
        encoder: None,
        frames_after_turn: 0,
        quiet_frames: 0,
    });
}

/// A tap must not hurry the replay, and the keyboard's cursor must not be in the clip.
fn ignore_player(mut taps: ResMut<Messages<FastForward>>, mut cursor: ResMut<KeyboardCursor>) {
    taps.clear();
    cursor.0 = None;
}

fn step_board(
    mut recorder: ResMut<ClipRecorder>,
    mut time: ResMut<Time>,
    settings: Res<Settings>,
    animating: Res<Animating>,
    mut board: ReplayControls,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some(recording) = &mut recorder.0 else { return };
    redraw.write(RequestRedraw);
    recording.unspent += time.delta();
    if recording.stage == RecordingStage::Settling {
        if recording.unspent < SETTLE_TIME || **animating {
            return;
        }
        recording.stage = RecordingStage::Replaying;
    }
    let is_step_due = recording.stage == RecordingStage::Replaying
        && recording.unspent >= FRAME_TIME
        && recording.captures.len() < MAX_PENDING_CAPTURES;
    // This replaces the frame's delta, which the board multiplies by the speed setting. Bevy
    // restores `Time` from `Time<Virtual>` in the next frame.
    let step = if is_step_due { FRAME_TIME } else { Duration::ZERO };
    time.advance_by(step.div_f32(settings.speed.factor()));
    if !is_step_due {
        return;
    }
    // Step 0 is the opening still.
    if recording.steps == 1 {
        board.playback.scene = Some(recording.replay.after.clone());
        board.events.write(GameEvent::Animate(recording.replay.timeline.clone()));
    }
    recording.captures.push_back(PendingCapture {
        screenshot: commands.spawn(Screenshot::primary_window()).id(),
        is_after_turn: recording.steps > 1 && !**animating,
        frame: None,
    });
    recording.unspent = (recording.unspent - FRAME_TIME).min(FRAME_TIME);
    recording.steps += 1;
    let seconds = recording.replay.seconds() + USUAL_SECONDS_AFTER_TURN;
    board.playback.progress = ((FRAME_TIME * recording.steps).as_secs_f32() / seconds).min(1.0);
}

fn receive_screenshot(captured: On<ScreenshotCaptured>, mut recorder: ResMut<ClipRecorder>) {
    let Some(Recording { captures, layout, size, .. }) = &mut recorder.0 else { return };
    if let Some(capture) = captures.iter_mut().find(|it| it.screenshot == captured.entity) {
        capture.frame = Some(crop_board(&captured.image, layout, *size).ok_or(RecordingFailed));
    }
}

fn crop_board(image: &Image, layout: &Layout, size: [u16; 2]) -> Option<ClipFrame> {
    let is_bgra = match image.texture_descriptor.format.remove_srgb_suffix() {
        TextureFormat::Rgba8Unorm => false,
        TextureFormat::Bgra8Unorm => true,
        _ => return None,
    };
    let window = WindowPixels {
        size: [image.width() as usize, image.height() as usize],
        bytes: image.data.as_ref()?,
        is_bgra,
    };
    let Rect { min, max } = layout.board_area;
    window.crop((min / layout.window).into(), (max / layout.window).into(), size)
}

/// Encodes at most one frame in each update, so that none takes long.
fn encode_frame(mut recorder: ResMut<ClipRecorder>, mut navigate: MessageWriter<Navigate>) {
    let Some(recording) = &mut recorder.0 else { return };
    let gif = match recording.stage {
        RecordingStage::Settling | RecordingStage::Ended => return,
        RecordingStage::Replaying => recording.encode_capture().map(|()| None),
        RecordingStage::Fading => recording.encode_fade(),
    };
    match gif {
        Ok(None) => return,
        Ok(Some(gif)) => {
            let clip = recording.replay.clip(gif);
            files::prepare_clip(&clip.file_name, &clip.gif);
            navigate.write(Navigate::Open(Page::Clip(Some(clip.into()))));
        }
        Err(RecordingFailed) => {
            navigate.write(Navigate::CloseDialogs);
            navigate.write(Navigate::Open(Page::Notice(vec![Msg::ClipFailed])));
        }
    }
    recording.stage = RecordingStage::Ended;
}

impl Recording {
    fn encode_capture(&mut self) -> Result<(), RecordingFailed> {
        let Some(PendingCapture { frame: Some(frame), is_after_turn, .. }) =
            self.captures.pop_front_if(|capture| capture.frame.is_some())
        else {
            self.updates_waited += u32::from(!self.captures.is_empty());
            return if self.updates_waited > MAX_UPDATES_WAITED {
                Err(RecordingFailed)
            } else {
                Ok(())
            };
        };
        self.updates_waited = 0;
        let Some(encoder) = &mut self.encoder else {
            self.encoder = Some(GifEncoder::new(frame?)?);
            return Ok(());
        };
        let has_changed = encoder.push(frame?)?;
        if is_after_turn {
            self.frames_after_turn += 1;
            self.quiet_frames = if has_changed { 0 } else { self.quiet_frames + 1 };
        }
        if self.quiet_frames == QUIET_FRAMES || self.frames_after_turn == MAX_FRAMES_AFTER_TURN {
            self.stage = RecordingStage::Fading;
        }
        Ok(())
    }

    /// Returns the file after the fade's last frame.
    fn encode_fade(&mut self) -> Result<Option<Vec<u8>>, RecordingFailed> {
        let mut encoder = self.encoder.take().ok_or(RecordingFailed)?;
        if encoder.fade_to_start()? {
            return Ok(Some(encoder.finish()?));
        }
        self.encoder = Some(encoder);
        Ok(None)
    }
}
