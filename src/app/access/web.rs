//! Sends the accessibility tree to `web/page/controls.js`, and reads that script's requests.

use std::any::Any;

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;

use super::tree::{AccessTree, build_access_tree};
use crate::{
    app::{
        shared::{
            BoardViewParam, CopyText, FileRequest, Localization, PageStack, SendText,
            layout::Layout,
        },
        ui::{show_inputs, take_drawn_buttons},
    },
    platform::page,
    storage::Settings,
    transfer::SharePayload,
    view::Msg,
};

/// Ids are strings, because they are too large for JavaScript's numbers.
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

/// An action that WebKit allows only during the user's gesture. The game sees a press one frame too
/// late, so `web/page/gestures.js` starts the action.
#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "camelCase")]
enum UserGestureAction {
    OpenFile,
    Paste,
    Copy(String),
    Send(String),
    ShareClip,
    OpenNotices,
}

impl UserGestureAction {
    fn of(message: &dyn Any, text_of: impl Fn(&SharePayload) -> String) -> Option<Self> {
        if let Some(CopyText(payload)) = message.downcast_ref() {
            return Some(Self::Copy(text_of(payload)));
        }
        if let Some(SendText(payload)) = message.downcast_ref() {
            return Some(Self::Send(text_of(payload)));
        }
        match message.downcast_ref()? {
            FileRequest::ChooseGameFile | FileRequest::ChooseBackupFile => Some(Self::OpenFile),
            FileRequest::Paste => Some(Self::Paste),
            FileRequest::ShareClip => Some(Self::ShareClip),
            FileRequest::OpenNotices => Some(Self::OpenNotices),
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
    (layout, pages): (Res<Layout>, Res<PageStack>),
    (board, settings): (BoardViewParam, Res<Settings>),
    localization: Res<Localization>,
    mut last_json: Local<String>,
    mut last_announcement: Local<(String, String)>,
) {
    let buttons = take_drawn_buttons(egui.get_mut());
    let text_of = |payload: &SharePayload| payload.text(board.view(), &settings, &localization);
    let control = |node| {
        let mut element = dom_element(node, layout.zoom);
        if pages.is_rotated() {
            let [left, top, width, height] = element.place;
            let window = layout.window.as_ivec2();
            element.place = [window.x - left - width, window.y - top - height, width, height];
        }
        if element.kind == "button" {
            element.gesture = (buttons.iter().filter(|(name, _)| name == element.name))
                .find_map(|(_, message)| UserGestureAction::of(&**message, text_of));
        }
        element
    };
    let page = DomTree {
        dialog: tree.dialog.as_ref().map(|(id, title)| (id_string(*id), title.as_str())),
        board: localization.plain_text(&Msg::TheBoard),
        points: tree.points.iter().map(|it| dom_element(it, layout.zoom)).collect(),
        parts: tree.widgets.iter().map(control).collect(),
        focus: tree.focus.map(id_string),
        way_in: tree.board_tab_stop.map(id_string),
    };
    let json = serde_json::to_string(&page).unwrap_or_default();
    if json != *last_json {
        page::show_outline(&json);
        *last_json = json;
    }
    let announcement = (tree.status, tree.warning);
    if announcement != *last_announcement {
        page::announce(&announcement.0, &announcement.1);
        *last_announcement = announcement;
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
