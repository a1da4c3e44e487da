//! Decides which frames are drawn. A pointer that moves runs the systems, since only they can tell
//! whether it changes anything, but the renderer is skipped unless it does.

use std::time::Duration;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
    render::RenderApp,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::{
    EguiRenderOutput,
    egui::{self, epaint::Primitive},
};

use crate::app::{
    board::Playback,
    shared::{Action, Happened, Preferences, layout::Layout},
};

/// An input takes a few frames to pass through menus, assets and the renderer.
const FRAMES_AFTER_INPUT: u32 = 4;
const FRAMES_AFTER_CHANGE: u32 = 2;
/// At the start, shaders have to load as well.
const FRAMES_AT_START: u32 = 30;
/// Bevy runs one frame more than it was asked for, within this time.
const AFTERMATH: Duration = Duration::from_millis(100);

#[derive(Resource, Clone, Copy)]
pub struct FramePacing {
    /// How many more are to be drawn, whatever happens.
    owed: u32,
    /// Whether the last frame asked for this one.
    was_requested: bool,
    explained_until: Duration,
    is_drawn: bool,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderIfDrawn;

#[derive(SystemParam)]
struct Inputs<'w, 's> {
    window: MessageReader<'w, 's, WindowEvent>,
    actions: MessageReader<'w, 's, Action>,
    happened: MessageReader<'w, 's, Happened>,
}

/// Everything that makes one frame look unlike the last.
#[derive(SystemParam)]
struct Looks<'w, 's> {
    playback: Res<'w, Playback>,
    preferences: Res<'w, Preferences>,
    layout: Res<'w, Layout>,
    moved: Query<'w, 's, (), (With<Mesh2d>, Changed<GlobalTransform>)>,
    removed: RemovedComponents<'w, 's, Mesh2d>,
    textures: MessageReader<'w, 's, AssetEvent<Image>>,
    menus: Single<'w, 's, &'static EguiRenderOutput>,
    last_menus: Local<'s, Vec<(egui::Rect, egui::Mesh)>>,
}

pub(super) fn plugin(app: &mut App) {
    let frames = FramePacing {
        owed: FRAMES_AT_START,
        was_requested: false,
        explained_until: Duration::ZERO,
        is_drawn: true,
    };
    app.insert_resource(frames).add_systems(Last, choose_frame);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        skip_undrawn_frames(renderer);
    }
}

impl FramePacing {
    pub fn is_drawn(&self) -> bool {
        self.is_drawn
    }
}

impl Looks<'_, '_> {
    fn have_changed(&mut self) -> bool {
        let meshes = self.menus.paint_jobs.iter().filter_map(|job| match &job.primitive {
            Primitive::Mesh(mesh) => Some((job.clip_rect, mesh)),
            Primitive::Callback(_) => None,
        });
        let are_menus_new =
            !meshes.clone().eq(self.last_menus.iter().map(|(clip, it)| (*clip, it)));
        if are_menus_new {
            *self.last_menus = meshes.map(|(clip, mesh)| (clip, mesh.clone())).collect();
        }
        self.removed.read().count() + self.textures.read().count() > 0
            || are_menus_new
            || self.playback.is_awake()
            || self.preferences.is_changed()
            || self.layout.is_changed()
            || !self.moved.is_empty()
    }
}

fn choose_frame(
    mut inputs: Inputs,
    mut looks: Looks,
    time: Res<Time<Real>>,
    mut frames: ResMut<FramePacing>,
    mut requests: ResMut<Messages<RequestRedraw>>,
) {
    let (moves, others): (Vec<_>, Vec<_>) = inputs.window.read().partition(|event| {
        use WindowEvent::{CursorEntered, CursorMoved, MouseMotion};
        matches!(event, CursorMoved(_) | CursorEntered(_) | MouseMotion(_))
    });
    if others.len() + inputs.actions.read().count() + inputs.happened.read().count() > 0 {
        frames.owed = frames.owed.max(FRAMES_AFTER_INPUT);
    }
    if looks.have_changed() {
        frames.owed = frames.owed.max(FRAMES_AFTER_CHANGE);
    }
    // Bevy does not say when the system wants a window repainted, so a frame of unknown cause is drawn.
    if !moves.is_empty() || frames.was_requested {
        frames.explained_until = time.elapsed() + AFTERMATH;
    }
    frames.is_drawn = frames.owed > 0 || time.elapsed() > frames.explained_until;
    frames.owed = frames.owed.saturating_sub(1);
    if frames.owed > 0 {
        requests.write(RequestRedraw);
    }
    frames.was_requested = !requests.is_empty();
}

/// Extraction and rendering go together: the second clears up after the first.
fn skip_undrawn_frames(renderer: &mut SubApp) {
    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.update_schedule = Some(RenderIfDrawn.intern());
    renderer
        .set_extract(move |main_world, render_world| {
            let frames = *main_world.resource::<FramePacing>();
            render_world.insert_resource(frames);
            if frames.is_drawn {
                extract(main_world, render_world);
            }
        })
        .add_systems(RenderIfDrawn, move |world: &mut World| {
            if world.resource::<FramePacing>().is_drawn {
                world.run_schedule(render);
            }
        })
        // The window's surface belongs to the main thread.
        .edit_schedule(RenderIfDrawn, |schedule| {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        });
}
