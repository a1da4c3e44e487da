//! Looks at what the menus have painted, for text that cannot be read and controls out of reach.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{
        self, Context, LayerId, Shape, WidgetRect,
        accesskit::{Node, Role},
        epaint::ClippedShape,
    },
};

use crate::driver::Driver;

const SMALLEST_LETTERS: f32 = 10.0;

#[derive(Resource, Default)]
struct Painted(Vec<ClippedShape>);

/// One line of a text.
struct Line {
    text: String,
    ink: egui::Rect,
    /// Arabic lines reach in between each other's letters.
    glyphs: Vec<egui::Rect>,
    clip: egui::Rect,
    size: f32,
    is_elided: bool,
}

pub fn watch(driver: &mut Driver) {
    let keep = |output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>| {
        painted.0 = output.0.iter().flat_map(|output| output.shapes.clone()).collect();
    };
    let keep = keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    driver.app.init_resource::<Painted>().add_systems(PostUpdate, keep);
}

/// The shapes of the last frame, from the bottom up.
pub fn painted(driver: &Driver) -> impl Iterator<Item = &Shape> {
    driver.resource::<Painted>().0.iter().map(|clipped| &clipped.shape)
}

/// Looks at the screen, and again wherever Tab scrolls it. Tab is pressed only for that, unless it
/// is itself on trial.
pub fn faults(driver: &mut Driver, tries_tab: bool) -> Vec<String> {
    if !tries_tab && bounds_of(driver, Role::ScrollBar).is_empty() {
        return [missing_texts(driver), faults_in_view(driver)].concat();
    }
    driver.frames(15);
    let ctx = context(driver);
    let (mut faults, mut unvisited) = (missing_texts(driver), controls(&ctx));
    let mut visited = Vec::new();
    loop {
        faults.extend(faults_in_view(driver));
        driver.key(Key::Tab);
        driver.frames(3);
        let focused = ctx.memory(|memory| memory.focused());
        let Some(control) = controls(&ctx).into_iter().find(|it| Some(it.id) == focused) else {
            faults.extend(focused.map(|id| format!("the focus is lost on {id:?}")));
            break;
        };
        if visited.contains(&control.id) {
            break;
        }
        visited.push(control.id);
        unvisited.retain(|it| it.id != control.id);
        let in_view = control.interact_rect.intersect(ctx.content_rect());
        if !in_view.expand(1.0).contains_rect(control.rect) {
            faults.push(format!("{} is out of view with the focus", name(driver, &control)));
        }
    }
    ctx.memory_mut(|memory| memory.stop_text_input());
    faults.extend(unvisited.iter().map(|it| format!("Tab misses {}", name(driver, it))));
    faults.sort();
    faults.dedup();
    faults
}

fn faults_in_view(driver: &mut Driver) -> Vec<String> {
    let ctx = context(driver);
    let (lines, controls, mut faults) = (lines(driver, true), controls(&ctx), Vec::new());
    let [bars, fields] = [Role::ScrollBar, Role::TextInput].map(|role| bounds_of(driver, role));
    for (index, line) in lines.iter().enumerate() {
        let Line { text, ink, glyphs, clip, size, is_elided } = line;
        let mut room = clip.intersect(ctx.content_rect());
        if bars.iter().any(|bar| (bar.top() - room.top()).abs() < 8.0) {
            room = room.expand2(egui::vec2(0.0, f32::INFINITY));
        }
        let seen = ink.intersect(*clip);
        // What is typed scrolls sideways.
        if fields.iter().any(|field| field.contains_rect(seen)) {
            continue;
        }
        let strays = |it: &WidgetRect| {
            it.interact_rect.contains(seen.center()) && !it.rect.expand(1.0).contains_rect(seen)
        };
        let is_sliced = seen.is_positive() && controls.iter().any(strays);
        if *is_elided || is_sliced || !room.expand(1.0).contains_rect(*ink) {
            faults.push(format!("{text:?} is cut off"));
        }
        if *size < SMALLEST_LETTERS {
            faults.push(format!("{text:?} has letters of {size}"));
        }
        let under = lines[..index].iter().filter(|it| meet(it.ink.intersect(it.clip), seen));
        let touches =
            |it: &Line| it.glyphs.iter().any(|&one| glyphs.iter().any(|&other| meet(one, other)));
        let under = under.filter(|it| it.text != *text || touches(it));
        faults.extend(under.map(|other| format!("{text:?} lies on {:?}", other.text)));
    }
    for (index, control) in controls.iter().enumerate() {
        for other in
            controls[..index].iter().filter(|it| meet(it.interact_rect, control.interact_rect))
        {
            faults.push(format!("{} lies on {}", name(driver, control), name(driver, other)));
        }
    }
    faults
}

/// What screen readers are told, but has been left out for lack of room.
fn missing_texts(driver: &mut Driver) -> Vec<String> {
    let (lines, bars) = (lines(driver, false), bounds_of(driver, Role::ScrollBar));
    let is_in_view = |rect: egui::Rect| bars.iter().all(|it| it.y_range().contains(rect.top()));
    (driver.nodes().into_iter())
        .filter(|(_, node)| node.role() == Role::Label && bounds(node).is_some_and(is_in_view))
        .filter_map(|(_, node)| node.value().map(String::from))
        .filter(|text| {
            !text.is_empty() && lines.iter().all(|it| letters(&it.text) != letters(text))
        })
        .map(|text| format!("{text:?} is left out"))
        .collect()
}

/// In no order, since a line that runs from the right is painted from the left.
fn letters(text: &str) -> Vec<char> {
    let mut letters = Vec::from_iter(text.chars().filter(|it| it.is_alphanumeric()));
    letters.sort_unstable();
    letters
}

/// Each line that has been painted, with its letters from the left.
pub fn painted_texts(driver: &mut Driver) -> Vec<String> {
    lines(driver, false).into_iter().map(|line| line.text).collect()
}

/// Each text that has been painted, with its font size.
pub fn font_sizes(driver: &mut Driver) -> BTreeMap<String, f32> {
    lines(driver, false).into_iter().map(|line| (line.text, line.size)).collect()
}

fn bounds(node: &Node) -> Option<egui::Rect> {
    let it = node.bounds()?;
    Some(egui::Rect::from_x_y_ranges(it.x0 as f32..=it.x1 as f32, it.y0 as f32..=it.y1 as f32))
}

fn bounds_of(driver: &mut Driver, role: Role) -> Vec<egui::Rect> {
    let nodes = driver.nodes().into_iter().filter(|(_, node)| node.role() == role);
    nodes.filter_map(|(_, node)| bounds(&node)).collect()
}

fn meet(one: egui::Rect, other: egui::Rect) -> bool {
    one.intersect(other).size().min_elem() > 2.0
}

pub fn context(driver: &mut Driver) -> Context {
    let world = driver.app.world_mut();
    world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
}

/// Those of the dialog, if one is open.
fn controls(ctx: &Context) -> Vec<WidgetRect> {
    let layer = ctx.memory(|memory| memory.top_modal_layer()).unwrap_or(LayerId::background());
    let is_control = |it: &&WidgetRect| it.enabled && it.sense.is_focusable();
    ctx.viewport(|it| it.prev_pass.widgets.get_layer(layer).filter(is_control).copied().collect())
}

fn name(driver: &mut Driver, control: &WidgetRect) -> String {
    let node = driver.nodes().into_iter().find(|(id, _)| *id == control.id.accesskit_id());
    format!("{:?}", node.and_then(|(_, it)| it.label().map(String::from)).unwrap_or_default())
}

fn lines(driver: &mut Driver, only_top: bool) -> Vec<Line> {
    let window = context(driver).content_rect();
    let shapes = &driver.app.world().resource::<Painted>().0;
    let is_backdrop = |it: &ClippedShape| matches!(&it.shape, Shape::Rect(it) if it.rect == window);
    let first = shapes.iter().rposition(is_backdrop).filter(|_| only_top).unwrap_or(0);
    let mut lines = Vec::new();
    for ClippedShape { clip_rect, shape } in &shapes[first..] {
        let Shape::Text(text) = shape else { continue };
        let turn = if text.angle == 0.0 { 1.0 } else { -1.0 };
        for row in text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
            let placed = |one: egui::Pos2, other: egui::Pos2| {
                let [one, other] =
                    [one, other].map(|it| text.pos + turn * (row.pos + it.to_vec2()).to_vec2());
                egui::Rect::from_two_pos(one, other)
            };
            let quads = row.visuals.mesh.vertices.chunks_exact(4);
            lines.push(Line {
                text: text.galley.text().into(),
                ink: placed(row.visuals.mesh_bounds.min, row.visuals.mesh_bounds.max),
                glyphs: quads.map(|quad| placed(quad[0].pos, quad[3].pos)).collect(),
                clip: *clip_rect,
                size: text.galley.job.sections[0].format.font_id.size,
                is_elided: text.galley.elided,
            });
        }
    }
    lines
}
