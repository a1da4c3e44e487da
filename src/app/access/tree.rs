//! What is within reach on the screen: the dialog on top, or else the board and all that is round it.

use std::cmp::Reverse;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::{
        Context, Id, LayerId,
        accesskit::{self, Action, Node, NodeId, Role},
    },
};

use crate::{
    app::{
        shared::{
            Cover, CurrentScene, KeyboardCursor, Localization, Model, Page, PageStack, Screen,
            layout::{Layout, PIECE_RADIUS},
        },
        ui::dialog_title,
    },
    game::announcer,
    rules::Point,
    view::Msg,
};

/// Bounds are in the menus' own lengths.
pub struct AccessTree {
    /// With its title.
    pub dialog: Option<(NodeId, String)>,
    /// Row by row, as the player sees them.
    pub points: Vec<(NodeId, Node)>,
    /// Controls and texts, in the order of Tab.
    pub widgets: Vec<(NodeId, Node)>,
    pub focus: Option<NodeId>,
    /// The point where Tab stops. The arrows reach the others.
    pub board_tab_stop: Option<NodeId>,
    pub status: String,
    /// Clocks that run low, and what became of a copy.
    pub warning: String,
}

#[derive(SystemParam)]
pub struct AccessContext<'w> {
    model: Res<'w, Model>,
    scene: Res<'w, CurrentScene>,
    layout: Res<'w, Layout>,
    cursor: Res<'w, KeyboardCursor>,
    menus: Res<'w, PageStack>,
    cover: Cover<'w>,
    screen: Res<'w, State<Screen>>,
    words: Res<'w, Localization>,
}

pub(super) fn point_node_id(point: Point) -> NodeId {
    Id::new(("point", point)).accesskit_id()
}

/// For after the menus have been drawn. egui lists them from the frame after the first call.
pub fn build_access_tree(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    sights: AccessContext,
    mut status: Local<String>,
) -> AccessTree {
    let (mut context, output) = egui.into_inner();
    let ctx = context.get_mut();
    ctx.enable_accesskit();
    let (modal, focused) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
    let parts = widget_nodes(ctx, output, modal.unwrap_or(LayerId::background()));
    let has_board = modal.is_none() && !sights.cover.hides_board();
    let points = if has_board { sights.point_nodes() } else { Vec::new() };
    let is_there = |id: &NodeId| points.iter().chain(&parts).any(|(it, _)| it == id);
    let (cursor, orientation) = (sights.cursor.0, sights.layout.orientation);
    let way_in = (cursor.or(orientation.most_central(sights.scene.selectable)))
        .or(orientation.most_central(orientation.board.points()));
    let delivery = modal.and(sights.menus.delivery.as_ref()).and_then(|(_, it)| it.message());
    match sights.menus.dialog() {
        Some(Page::Notice(notices)) => *status = sights.say(notices.clone()),
        _ if *sights.screen != Screen::Game => status.clear(),
        _ => {
            // A move is not announced until a reload would find it. Till then nothing is said.
            let latest = sights.say(sights.model.status());
            let may_say = latest == *status || sights.model.store().is_move_saved();
            *status = if may_say { latest } else { String::new() };
        }
    }
    AccessTree {
        dialog: modal.map(|layer| (layer.id.with("dialog").accesskit_id(), dialog_title(ctx))),
        focus: focused.map(|id| id.accesskit_id()).or(cursor.map(point_node_id)).filter(is_there),
        board_tab_stop: way_in.map(point_node_id).filter(is_there),
        status: status.clone(),
        warning: sights.say(announcer::clock_warnings(sights.model.table()).chain(delivery)),
        points,
        widgets: parts,
    }
}

/// egui's own tree has whatever lies behind a dialog too, and a box round every box.
fn widget_nodes(ctx: &Context, output: &EguiOutput, layer: LayerId) -> Vec<(NodeId, Node)> {
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let nodes: HashMap<NodeId, &Node> = nodes.map(|(id, node)| (*id, node)).collect();
    let is_telling = |node: &Node| match node.role() {
        Role::Button | Role::RadioButton | Role::TextInput | Role::Image => true,
        Role::Label => node.value().is_some_and(|text| !text.is_empty()),
        _ => false,
    };
    let ids: Vec<NodeId> = ctx.viewport(|viewport| {
        viewport.prev_pass.widgets.get_layer(layer).map(|it| it.id.accesskit_id()).collect()
    });
    let part = |id| {
        let mut node = Node::clone(nodes.get(&id).filter(|node| is_telling(node))?);
        if node.level().is_some() {
            node.set_role(Role::Heading);
            node.set_label(node.value().unwrap_or_default().to_owned());
            node.clear_value();
        }
        Some((id, node))
    };
    ids.into_iter().filter_map(part).collect()
}

impl AccessContext<'_> {
    fn point_nodes(&self) -> Vec<(NodeId, Node)> {
        let layout = &self.layout;
        let mut points = Vec::from_iter(self.scene.board.points());
        points.sort_by_key(|&point| {
            let IVec2 { x, y } = (100.0 * layout.point_position(point)).round().as_ivec2();
            (Reverse(y), x)
        });
        let node = |point| {
            let (middle, reach) =
                (layout.to_window(layout.point_position(point)), PIECE_RADIUS * layout.spacing);
            let [min, max] =
                [middle - reach, middle + reach].map(|it| (it / layout.zoom).as_dvec2());
            let mut node = Node::new(Role::Button);
            node.set_label(self.say([announcer::describe_point(
                self.model.table(),
                &self.scene,
                point,
            )]));
            node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
            (point_node_id(point), node)
        };
        points.into_iter().map(node).collect()
    }

    fn say(&self, parts: impl IntoIterator<Item = Msg>) -> String {
        Vec::from_iter(parts.into_iter().map(|part| self.words.plain_text(&part))).join(" ")
    }
}
