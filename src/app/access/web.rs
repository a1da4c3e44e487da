//! Carries the outline to the page, and requests back. The other end is `web/page/controls.js`.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;

use super::tree::{AccessTree, build_access_tree};
use crate::{
    app::{
        shared::{FileRequest, Localization, Model, PageStack, layout::Layout},
        ui::{errands_on_offer, show_inputs},
    },
    platform::page,
    view::Msg,
};

/// Ids are text, because they are too large for JavaScript's numbers.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DomTree<'a> {
    dialog: Option<(String, &'a str)>,
    board: String,
    points: Vec<DomElement<'a>>,
    parts: Vec<DomElement<'a>>,
    focus: Option<String>,
    way_in: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DomElement<'a> {
    id: String,
    kind: &'static str,
    name: &'a str,
    details: Option<&'a str>,
    is_pressed: Option<bool>,
    is_expanded: Option<bool>,
    is_disabled: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    gesture: Option<UserGestureAction>,
}

/// What a button does that WebKit allows only during the press itself. The game would be a frame
/// too late, so the page does it: see `web/page/gestures.js`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "camelCase")]
enum UserGestureAction {
    OpenFile,
    Paste,
    Copy(String),
    Send(String),
}

impl UserGestureAction {
    fn of(errand: &FileRequest, model: &Model, words: &Localization) -> Option<Self> {
        match errand {
            FileRequest::OpenFile(_) => Some(Self::OpenFile),
            FileRequest::Paste => Some(Self::Paste),
            FileRequest::Copy(parcel) => Some(Self::Copy(parcel.text(model, words))),
            FileRequest::Send(parcel) => Some(Self::Send(parcel.text(model, words))),
            _ => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_page_requests)
        .add_systems(Last, build_access_tree.pipe(publish_to_page).after(show_inputs));
}

fn read_page_requests(mut requests: MessageWriter<ActionRequest>) {
    let all = page::take_requests().and_then(|json| serde_json::from_str(&json).ok());
    let all: Vec<(String, String)> = all.unwrap_or_default();
    requests.write_batch(all.into_iter().filter_map(|(event, id)| {
        let action = match &*event {
            "click" => Action::Click,
            "focusin" => Action::Focus,
            _ => Action::Blur,
        };
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().ok()?));
        Some(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        }))
    }));
}

fn publish_to_page(
    In(tree): In<AccessTree>,
    mut egui: Single<&mut EguiContext>,
    (layout, menus): (Res<Layout>, Res<PageStack>),
    model: Res<Model>,
    words: Res<Localization>,
    mut shown: Local<String>,
    mut said: Local<(String, String)>,
) {
    let errands = errands_on_offer(egui.get_mut());
    let control = |node| {
        let mut element = dom_element(node, layout.zoom);
        if menus.is_rotated() {
            let ([left, top, width, height], window) = (element.place, layout.window.as_ivec2());
            element.place = [window.x - left - width, window.y - top - height, width, height];
        }
        let errand =
            errands.iter().find(|(name, _)| name == element.name && element.kind == "button");
        element.gesture =
            errand.and_then(|(_, errand)| UserGestureAction::of(errand, &model, &words));
        element
    };
    let page = DomTree {
        dialog: tree.dialog.as_ref().map(|(id, title)| (id_string(*id), title.as_str())),
        board: words.plain_text(&Msg::TheBoard),
        points: tree.points.iter().map(|it| dom_element(it, layout.zoom)).collect(),
        parts: tree.widgets.iter().map(control).collect(),
        focus: tree.focus.map(id_string),
        way_in: tree.board_tab_stop.map(id_string),
    };
    let json = serde_json::to_string(&page).unwrap_or_default();
    if json != *shown {
        page::show_outline(&json);
        *shown = json;
    }
    let news = (tree.status, tree.warning);
    if news != *said {
        page::announce(&news.0, &news.1);
        *said = news;
    }
}

fn dom_element((id, node): &(NodeId, Node), zoom: f32) -> DomElement<'_> {
    let bounds = node.bounds().unwrap_or_default();
    DomElement {
        id: id_string(*id),
        kind: match node.role() {
            Role::Button | Role::RadioButton => "button",
            Role::TextInput => "field",
            Role::Heading => "heading",
            Role::Image => "picture",
            _ => "text",
        },
        name: node.label().or(node.value()).unwrap_or_default(),
        details: node.description(),
        is_pressed: node.toggled().map(|it| it == Toggled::True),
        is_expanded: node.is_expanded(),
        is_disabled: node.is_disabled(),
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|length| (length as f32 * zoom).round() as i32),
        gesture: None,
    }
}

fn id_string(id: NodeId) -> String {
    id.0.to_string()
}
