//! Hands the outline to AccessKit, once a screen reader has asked for it.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowCreated,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use bevy_egui::{
    EguiOutput,
    egui::{
        Id,
        accesskit::{Live, Node, NodeId, Role, TreeUpdate},
    },
};

use super::outline::{Outline, outline};
use crate::{
    app::shared::{Screen, Vocabulary},
    platform,
    view::Msg,
};

const LOOK_FOR_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    // Bevy would send a tree of its own, made of entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_read = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(Update, wake_for_reader.run_if(on_message::<WindowCreated>))
        .add_systems(Last, outline.pipe(publish).run_if(is_read))
        // Bevy passes a request on late in a frame, so it takes another.
        .add_systems(Last, platform::wake.run_if(on_message::<ActionRequest>));
}

/// Bevy notes a reader's arrival and its requests on another thread, and lets the app sleep on.
fn wake_for_reader(
    requested: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
) {
    let (requested, queues) = (requested.clone(), Vec::from_iter(queues.values().cloned()));
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(LOOK_FOR_READER);
        }
        loop {
            platform::wake();
            thread::sleep(LOOK_FOR_REQUESTS);
            while queues.iter().all(|queue| queue.lock().is_ok_and(|it| it.is_empty())) {
                thread::sleep(LOOK_FOR_REQUESTS);
            }
        }
    });
}

/// The marker keeps this on the main thread, where the adapters are.
fn publish(
    In(outline): In<Outline>,
    output: Single<&EguiOutput>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    words: Res<Vocabulary>,
    _: NonSendMarker,
) {
    let Some(eguis) = &output.platform_output.accesskit_update else { return platform::wake() };
    let Some(root_id) = eguis.tree.as_ref().map(|tree| tree.root) else { return };
    let eguis_node = |id| eguis.nodes.iter().find(|(it, _)| *it == id).cloned();
    let Outline { dialog, points, parts, focus, status, warning, .. } = outline;

    // A field's children are its letters.
    let mut nodes = Vec::from_iter(
        parts.iter().flat_map(|(_, it)| it.children()).filter_map(|&id| eguis_node(id)),
    );
    let mut top = Vec::new();
    if !points.is_empty() {
        top.push((id("board"), holder(Role::Group, words.say(&Msg::TheBoard), points, &mut nodes)));
    }
    let focus = focus.or(dialog.as_ref().map(|&(id, _)| id)).unwrap_or(root_id);
    match dialog {
        Some((id, title)) => {
            let mut dialog = holder(Role::Dialog, title, parts, &mut nodes);
            dialog.set_modal();
            top.push((id, dialog));
        }
        None => top.extend(parts),
    }
    top.extend((*screen == Screen::Game).then(|| (id("status"), live(status, Live::Polite))));
    top.extend((!warning.is_empty()).then(|| (id("warning"), live(warning, Live::Assertive))));
    let mut root = holder(Role::Window, window.title.clone(), top, &mut nodes);
    root.set_language(words.language().tag);
    if let Some(&scale) = eguis_node(root_id).as_ref().and_then(|(_, it)| it.transform()) {
        root.set_transform(scale);
    }
    nodes.push((root_id, root));

    let update = TreeUpdate { nodes, focus, tree: eguis.tree.clone(), tree_id: eguis.tree_id };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.values_mut().next() {
            adapter.update_if_active(|| update);
        }
    });
}

fn id(name: &str) -> NodeId {
    Id::new(name).accesskit_id()
}

/// Its `children` join the other `nodes`.
fn holder(
    role: Role,
    name: String,
    children: Vec<(NodeId, Node)>,
    nodes: &mut Vec<(NodeId, Node)>,
) -> Node {
    let mut node = Node::new(role);
    node.set_label(name);
    node.set_children(Vec::from_iter(children.iter().map(|&(id, _)| id)));
    nodes.extend(children);
    node
}

fn live(text: String, urgency: Live) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node.set_live(urgency);
    node
}
