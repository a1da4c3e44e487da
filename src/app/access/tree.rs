//! Builds the accessibility tree: the top dialog, or else the board and the controls around it.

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
            BoardViewParam, CurrentScene, KeyboardCursor, LastShare, Localization, Page, PageStack,
            layout::{Layout, PIECE_RADIUS},
        },
        ui::dialog_title,
    },
    game::announcer,
    onboarding,
    progress::Profile,
    rules::Point,
    storage::{Settings, Store},
    view::Msg,
};

/// Bounds are in egui points.
pub struct AccessTree {
    /// The top dialog's id and title.
    pub dialog: Option<(NodeId, String)>,
    /// The board's points, row by row as the player sees them.
    pub points: Vec<(NodeId, Node)>,
    /// Controls and texts, in tab order.
    pub widgets: Vec<(NodeId, Node)>,
    pub focus: Option<NodeId>,
    /// The point where Tab stops. The arrow keys reach the others.
    pub board_tab_stop: Option<NodeId>,
    pub status: String,
    /// Announces a clock that is running low, and the result of copying or sharing.
    pub warning: String,
}

#[derive(SystemParam)]
pub struct AccessContext<'w> {
    board: BoardViewParam<'w>,
    settings: Res<'w, Settings>,
    profile: Res<'w, Profile>,
    store: Res<'w, Store>,
    scene: Res<'w, CurrentScene>,
    layout: Res<'w, Layout>,
    cursor: Res<'w, KeyboardCursor>,
    pages: Res<'w, PageStack>,
    last_share: Res<'w, LastShare>,
    localization: Res<'w, Localization>,
}

pub(super) fn point_node_id(point: Point) -> NodeId {
    Id::new(("point", point)).accesskit_id()
}

/// Run this after the UI has been drawn. egui lists its widgets from the frame after the first run.
pub fn build_access_tree(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    context: AccessContext,
    mut status: Local<String>,
) -> AccessTree {
    let (mut egui, output) = egui.into_inner();
    let ctx = egui.get_mut();
    ctx.enable_accesskit();
    let (modal, focused) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
    let widgets = widget_nodes(ctx, output, modal.unwrap_or(LayerId::background()));
    let has_board = modal.is_none() && !context.pages.blocks_board_input();
    let points = if has_board { context.point_nodes() } else { Vec::new() };
    let is_in_tree = |id: &NodeId| points.iter().chain(&widgets).any(|(it, _)| it == id);
    let cursor = context.cursor.0;
    let orientation = context.layout.orientation;
    let tab_stop = (cursor.or(orientation.most_central(context.scene.selectable)))
        .or(orientation.most_central(orientation.board.points()));
    let share_result = modal.and(context.last_share.0.as_ref()).and_then(|it| it.result.message());
    let board = context.board.view();
    match context.pages.dialog() {
        Some(Page::Notice(notices)) => *status = context.plain_text(notices.clone()),
        _ if context.pages.is_title() => status.clear(),
        _ => {
            // A move is announced only once it is saved. Until then the status is empty.
            let latest =
                context.plain_text(onboarding::status(board, &context.settings, &context.profile));
            let may_announce = latest == *status || context.store.is_move_saved();
            *status = if may_announce { latest } else { String::new() };
        }
    }
    AccessTree {
        dialog: modal.map(|layer| (layer.id.with("dialog").accesskit_id(), dialog_title(ctx))),
        focus: focused.map(|id| id.accesskit_id()).or(cursor.map(point_node_id)).filter(is_in_tree),
        board_tab_stop: tab_stop.map(point_node_id).filter(is_in_tree),
        status: status.clone(),
        warning: context.plain_text(announcer::clock_warnings(board).chain(share_result)),
        points,
        widgets,
    }
}

/// The widgets of one layer. egui's own tree also has those behind a dialog, and every container.
fn widget_nodes(ctx: &Context, output: &EguiOutput, layer: LayerId) -> Vec<(NodeId, Node)> {
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let nodes: HashMap<NodeId, &Node> = nodes.map(|(id, node)| (*id, node)).collect();
    let has_content = |node: &Node| match node.role() {
        Role::Button | Role::RadioButton | Role::TextInput | Role::Image => true,
        Role::Label => node.value().is_some_and(|text| !text.is_empty()),
        _ => false,
    };
    let ids: Vec<NodeId> = ctx.viewport(|viewport| {
        viewport.prev_pass.widgets.get_layer(layer).map(|it| it.id.accesskit_id()).collect()
    });
    let widget = |id| {
        let mut node = Node::clone(nodes.get(&id).filter(|node| has_content(node))?);
        if node.level().is_some() {
            node.set_role(Role::Heading);
            node.set_label(node.value().unwrap_or_default().to_owned());
            node.clear_value();
        }
        Some((id, node))
    };
    ids.into_iter().filter_map(widget).collect()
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
            let centre = layout.to_window(layout.point_position(point));
            let radius = PIECE_RADIUS * layout.spacing;
            let [min, max] =
                [centre - radius, centre + radius].map(|it| (it / layout.zoom).as_dvec2());
            let mut node = Node::new(Role::Button);
            let label = announcer::describe_point(self.board.view(), &self.scene, point);
            node.set_label(self.localization.plain_text(&label));
            node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
            (point_node_id(point), node)
        };
        points.into_iter().map(node).collect()
    }

    fn plain_text(&self, parts: impl IntoIterator<Item = Msg>) -> String {
        Vec::from_iter(parts.into_iter().map(|part| self.localization.plain_text(&part))).join(" ")
    }
}
