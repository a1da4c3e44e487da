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

use super::tree::{AccessTree, build_access_tree};
use crate::{
    app::shared::{Localization, Screen},
    platform,
    view::Msg,
};

const READER_POLL_INTERVAL: Duration = Duration::from_secs(1);
const REQUEST_POLL_INTERVAL: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    // Bevy would send a tree of its own, made of entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_read = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(Update, wake_for_reader.run_if(on_message::<WindowCreated>))
        .add_systems(Last, build_access_tree.pipe(publish_tree).run_if(is_read))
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
            thread::sleep(READER_POLL_INTERVAL);
        }
        loop {
            platform::wake();
            thread::sleep(REQUEST_POLL_INTERVAL);
            while queues.iter().all(|queue| queue.lock().is_ok_and(|it| it.is_empty())) {
                thread::sleep(REQUEST_POLL_INTERVAL);
            }
        }
    });
}

/// The marker keeps this on the main thread, where the adapters are.
fn publish_tree(
    In(outline): In<AccessTree>,
    output: Single<&EguiOutput>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    words: Res<Localization>,
    _: NonSendMarker,
) {
    let Some(eguis) = &output.platform_output.accesskit_update else { return platform::wake() };
    let Some(root_id) = eguis.tree.as_ref().map(|tree| tree.root) else { return };
    let eguis_node = |id| eguis.nodes.iter().find(|(it, _)| *it == id).cloned();
    let AccessTree { dialog, points, widgets: parts, focus, status, warning, .. } = outline;

    // A field's children are its letters.
    let mut nodes = Vec::from_iter(
        parts.iter().flat_map(|(_, it)| it.children()).filter_map(|&id| eguis_node(id)),
    );
    let mut top = Vec::new();
    if !points.is_empty() {
        top.push((
            node_id("board"),
            container_node(Role::Group, words.plain_text(&Msg::TheBoard), points, &mut nodes),
        ));
    }
    let focus = focus.or(dialog.as_ref().map(|&(id, _)| id)).unwrap_or(root_id);
    match dialog {
        Some((id, title)) => {
            let mut dialog = container_node(Role::Dialog, title, parts, &mut nodes);
            dialog.set_modal();
            top.push((id, dialog));
        }
        None => top.extend(parts),
    }
    top.extend(
        (*screen == Screen::Game).then(|| (node_id("status"), live_region(status, Live::Polite))),
    );
    top.extend(
        (!warning.is_empty()).then(|| (node_id("warning"), live_region(warning, Live::Assertive))),
    );
    let mut root = container_node(Role::Window, window.title.clone(), top, &mut nodes);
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

fn node_id(name: &str) -> NodeId {
    Id::new(name).accesskit_id()
}

/// Its `children` join the other `nodes`.
fn container_node(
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

fn live_region(text: String, urgency: Live) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node.set_live(urgency);
    node
}
