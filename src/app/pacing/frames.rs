//! Skips the renderer in updates that cannot have changed the picture.
//!
//! Reactive mode updates and renders on every pointer move. The update is needed to find what the
//! pointer is over, but rendering is expensive without a graphics card. After a pointer move, a
//! frame is therefore drawn only if a system writes `RequestRedraw` or egui's output changes.

use std::time::Duration;

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::RenderApp,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::{
    EguiPostUpdateSet, EguiRenderOutput,
    egui::{self, epaint::Primitive},
};

use crate::{app::shared::PageStack, view::GameEvent};

/// An input takes a few frames to pass through menus, assets and the renderer.
const FRAMES_AFTER_INPUT: u32 = 4;
const FRAMES_AFTER_CHANGE: u32 = 2;
/// At the start, shaders have to load as well.
const FRAMES_AT_START: u32 = 30;
/// Bevy runs one update more than it was asked for, within this time.
const EXTRA_UPDATE_DELAY: Duration = Duration::from_millis(100);

#[derive(Resource, Clone, Copy)]
pub struct FramePacing {
    /// How many more frames will be drawn in any case.
    frames_to_draw: u32,
    /// Whether the previous update asked for this one.
    was_requested: bool,
    /// An update before this time is assumed to come from a recent pointer move or redraw request,
    /// not from the system wanting a repaint, so it need not be drawn.
    may_skip_until: Duration,
    is_drawn: bool,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderIfDrawn;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FramePacing {
        frames_to_draw: FRAMES_AT_START,
        was_requested: false,
        may_skip_until: Duration::ZERO,
        is_drawn: true,
    });
    // bevy_egui requests a redraw after every pointer move, so requests are read before it does so.
    app.add_systems(
        PostUpdate,
        draw_next(FRAMES_AFTER_CHANGE)
            .run_if(on_message::<RequestRedraw>)
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
    app.add_systems(
        Last,
        (
            draw_next(FRAMES_AFTER_INPUT)
                .run_if(resource_changed::<PageStack>.or_eager(on_message::<GameEvent>)),
            // egui adds glyphs to its font texture, and the renderer must not miss the change.
            draw_next(FRAMES_AFTER_CHANGE)
                .run_if(egui_meshes_changed.or_eager(on_message::<AssetEvent<Image>>)),
            decide_whether_to_draw,
        )
            .chain(),
    );
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        skip_undrawn_frames(renderer);
    }
}

impl FramePacing {
    pub fn is_drawn(&self) -> bool {
        self.is_drawn
    }
}

fn draw_next(frames: u32) -> impl Fn(ResMut<FramePacing>) {
    move |mut pacing| pacing.frames_to_draw = pacing.frames_to_draw.max(frames)
}

fn egui_meshes_changed(
    outputs: Query<&EguiRenderOutput>,
    mut previous: Local<Vec<(egui::Rect, egui::Mesh)>>,
) -> bool {
    let Ok(output) = outputs.single() else { return false };
    let meshes = output.paint_jobs.iter().filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => Some((job.clip_rect, mesh)),
        Primitive::Callback(_) => None,
    });
    let changed = !meshes.clone().eq(previous.iter().map(|(clip, mesh)| (*clip, mesh)));
    if changed {
        *previous = meshes.map(|(clip, mesh)| (clip, mesh.clone())).collect();
    }
    changed
}

fn decide_whether_to_draw(
    mut window_events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<FramePacing>,
    mut requests: ResMut<Messages<RequestRedraw>>,
) {
    use WindowEvent::{CursorEntered, CursorMoved, MouseMotion};
    let mut pointer_moved = false;
    for event in window_events.read() {
        match event {
            CursorMoved(_) | CursorEntered(_) | MouseMotion(_) => pointer_moved = true,
            _ => pacing.frames_to_draw = pacing.frames_to_draw.max(FRAMES_AFTER_INPUT),
        }
    }
    if pointer_moved || pacing.was_requested {
        pacing.may_skip_until = time.elapsed() + EXTRA_UPDATE_DELAY;
    }
    // Bevy does not say when the system wants a window repainted, so an update of unknown cause
    // is drawn.
    pacing.is_drawn = pacing.frames_to_draw > 0 || time.elapsed() > pacing.may_skip_until;
    pacing.frames_to_draw = pacing.frames_to_draw.saturating_sub(1);
    if pacing.frames_to_draw > 0 {
        requests.write(RequestRedraw);
    }
    pacing.was_requested = !requests.is_empty();
}

/// Extraction is skipped along with rendering, because rendering clears what extraction adds.
fn skip_undrawn_frames(renderer: &mut SubApp) {
    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.update_schedule = Some(RenderIfDrawn.intern());
    renderer
        .set_extract(move |main_world, render_world| {
            let pacing = *main_world.resource::<FramePacing>();
            render_world.insert_resource(pacing);
            if pacing.is_drawn {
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
