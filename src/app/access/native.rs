//! Sends the accessibility tree to AccessKit, once a screen reader has asked for one.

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
    app::shared::{Localization, PageStack},
    platform,
    view::Msg,
};

const READER_POLL_INTERVAL: Duration = Duration::from_secs(1);
const REQUEST_POLL_INTERVAL: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    // Otherwise Bevy would send its own tree, made from its entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let has_reader = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(Update, wake_for_reader.run_if(on_message::<WindowCreated>))
        .add_systems(Last, build_access_tree.pipe(publish_tree).run_if(has_reader))
        // Bevy delivers a request late in a frame, so handling the request needs another frame.
        .add_systems(Last, platform::wake.run_if(on_message::<ActionRequest>));
}

/// Bevy records a screen reader's arrival and requests on another thread, without waking the app.
fn wake_for_reader(
    requested: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
) {
    let requested = requested.clone();
    let queues = Vec::from_iter(queues.values().cloned());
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

/// `NonSendMarker` keeps this system on the main thread, which owns the AccessKit adapters.
fn publish_tree(
    In(tree): In<AccessTree>,
    output: Single<&EguiOutput>,
    window: Single<&Window>,
    pages: Res<PageStack>,
    localization: Res<Localization>,
    _: NonSendMarker,
) {
    let Some(egui_update) = &output.platform_output.accesskit_update else {
        return platform::wake();
    };
    let Some(root_id) = egui_update.tree.as_ref().map(|tree| tree.root) else { return };
    let egui_node = |id| egui_update.nodes.iter().find(|(it, _)| *it == id).cloned();
    let AccessTree { dialog, points, widgets, focus, status, warning, .. } = tree;

    // A text field's children are its runs of text.
    let mut nodes = Vec::from_iter(
        widgets.iter().flat_map(|(_, it)| it.children()).filter_map(|&id| egui_node(id)),
    );
    let mut top = Vec::new();
    if !points.is_empty() {
        top.push((
            node_id("board"),
            container_node(
                Role::Group,
                localization.plain_text(&Msg::TheBoard),
                points,
                &mut nodes,
            ),
        ));
    }
    let focus = focus.or(dialog.as_ref().map(|&(id, _)| id)).unwrap_or(root_id);
    match dialog {
        Some((id, title)) => {
            let mut dialog = container_node(Role::Dialog, title, widgets, &mut nodes);
            dialog.set_modal();
            top.push((id, dialog));
        }
        None => top.extend(widgets),
    }
    if !pages.is_title() {
        top.push((node_id("status"), live_region(status, Live::Polite)));
    }
    if !warning.is_empty() {
        top.push((node_id("warning"), live_region(warning, Live::Assertive)));
    }
    let mut root = container_node(Role::Window, window.title.clone(), top, &mut nodes);
    root.set_language(localization.language().tag);
    if let Some(&scale) = egui_node(root_id).as_ref().and_then(|(_, it)| it.transform()) {
        root.set_transform(scale);
    }
    nodes.push((root_id, root));

    let update =
        TreeUpdate { nodes, focus, tree: egui_update.tree.clone(), tree_id: egui_update.tree_id };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.values_mut().next() {
            adapter.update_if_active(|| update);
        }
    });
}

fn node_id(name: &str) -> NodeId {
    Id::new(name).accesskit_id()
}

/// Returns the container, and appends its `children` to `nodes`.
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
