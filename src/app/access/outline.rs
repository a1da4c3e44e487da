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
            BoardCursor, BoardScene, Cover, Dialog, Menus, Model, Screen, Vocabulary,
            layout::{Layout, PIECE_RADIUS},
        },
        ui::dialog_title,
    },
    play::announcer,
    rules::Point,
    view::Msg,
};

/// Bounds are in the menus' own lengths.
pub struct Outline {
    /// With its title.
    pub dialog: Option<(NodeId, String)>,
    /// Row by row, as the player sees them.
    pub points: Vec<(NodeId, Node)>,
    /// Controls and texts, in the order of Tab.
    pub parts: Vec<(NodeId, Node)>,
    pub focus: Option<NodeId>,
    /// The point where Tab stops. The arrows reach the others.
    pub way_in: Option<NodeId>,
    pub status: String,
    /// Clocks that run low, and what became of a copy.
    pub warning: String,
}

#[derive(SystemParam)]
pub struct Sights<'w> {
    model: Res<'w, Model>,
    scene: Res<'w, BoardScene>,
    layout: Res<'w, Layout>,
    cursor: Res<'w, BoardCursor>,
    menus: Res<'w, Menus>,
    cover: Cover<'w>,
    screen: Res<'w, State<Screen>>,
    words: Res<'w, Vocabulary>,
}

pub(super) fn id_of(point: Point) -> NodeId {
    Id::new(("point", point)).accesskit_id()
}

/// For after the menus have been drawn. egui lists them from the frame after the first call.
pub fn outline(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    sights: Sights,
    mut status: Local<String>,
) -> Outline {
    let (mut context, output) = egui.into_inner();
    let ctx = context.get_mut();
    ctx.enable_accesskit();
    let (modal, focused) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
    let parts = parts(ctx, output, modal.unwrap_or(LayerId::background()));
    let has_board = modal.is_none() && !sights.cover.hides_board();
    let points = if has_board { sights.points() } else { Vec::new() };
    let is_there = |id: &NodeId| points.iter().chain(&parts).any(|(it, _)| it == id);
    let (cursor, orientation) = (sights.cursor.0, sights.layout.orientation);
    let way_in = (cursor.or(orientation.most_central(sights.scene.active)))
        .or(orientation.most_central(orientation.board.points()));
    let delivery = modal.and(sights.menus.delivery.as_ref()).and_then(|(_, it)| it.in_words());
    match sights.menus.dialog() {
        Some(Dialog::Notice(notices)) => *status = sights.say(notices.clone()),
        _ if *sights.screen != Screen::Game => status.clear(),
        _ => {
            // A move is not announced until a reload would find it. Till then nothing is said.
            let latest = sights.say(sights.model.status());
            let may_say = latest == *status || sights.model.store().is_move_safe();
            *status = if may_say { latest } else { String::new() };
        }
    }
    Outline {
        dialog: modal.map(|layer| (layer.id.with("dialog").accesskit_id(), dialog_title(ctx))),
        focus: focused.map(|id| id.accesskit_id()).or(cursor.map(id_of)).filter(is_there),
        way_in: way_in.map(id_of).filter(is_there),
        status: status.clone(),
        warning: sights.say(announcer::clock_warnings(sights.model.table()).chain(delivery)),
        points,
        parts,
    }
}

/// egui's own tree has whatever lies behind a dialog too, and a box round every box.
fn parts(ctx: &Context, output: &EguiOutput, layer: LayerId) -> Vec<(NodeId, Node)> {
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

impl Sights<'_> {
    fn points(&self) -> Vec<(NodeId, Node)> {
        let layout = &self.layout;
        let mut points = Vec::from_iter(self.scene.board.points());
        points.sort_by_key(|&point| {
            let IVec2 { x, y } = (100.0 * layout.spot(point)).round().as_ivec2();
            (Reverse(y), x)
        });
        let node = |point| {
            let (middle, reach) =
                (layout.to_window(layout.spot(point)), PIECE_RADIUS * layout.spacing);
            let [min, max] =
                [middle - reach, middle + reach].map(|it| (it / layout.zoom).as_dvec2());
            let mut node = Node::new(Role::Button);
            node.set_label(self.say([announcer::read_point(
                self.model.table(),
                &self.scene,
                point,
            )]));
            node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
            (id_of(point), node)
        };
        points.into_iter().map(node).collect()
    }

    fn say(&self, parts: impl IntoIterator<Item = Msg>) -> String {
        Vec::from_iter(parts.into_iter().map(|part| self.words.say(&part))).join(" ")
    }
}
