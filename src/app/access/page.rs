//! Carries the outline to the page, and requests back. The other end is `web/page/controls.js`.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;

use super::outline::{Outline, outline};
use crate::{
    app::{
        shared::{Errand, Menus, Model, Vocabulary, layout::Layout},
        ui::{errands_on_offer, show_inputs},
    },
    platform::page,
    view::Msg,
};

/// Ids are text, because they are too large for JavaScript's numbers.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    dialog: Option<(String, &'a str)>,
    board: String,
    points: Vec<Part<'a>>,
    parts: Vec<Part<'a>>,
    focus: Option<String>,
    way_in: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Part<'a> {
    id: String,
    kind: &'static str,
    name: &'a str,
    details: Option<&'a str>,
    is_pressed: Option<bool>,
    is_expanded: Option<bool>,
    is_disabled: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    gesture: Option<Gesture>,
}

/// What a button does that WebKit allows only during the press itself. The game would be a frame
/// too late, so the page does it: see `web/page/gestures.js`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "camelCase")]
enum Gesture {
    OpenFile,
    Paste,
    Copy(String),
    Send(String),
}

impl Gesture {
    fn of(errand: &Errand, model: &Model, words: &Vocabulary) -> Option<Self> {
        match errand {
            Errand::OpenFile(_) => Some(Self::OpenFile),
            Errand::Paste => Some(Self::Paste),
            Errand::Copy(parcel) => Some(Self::Copy(parcel.text(model, words))),
            Errand::Send(parcel) => Some(Self::Send(parcel.text(model, words))),
            _ => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hear).add_systems(Last, outline.pipe(show).after(show_inputs));
}

fn hear(mut requests: MessageWriter<ActionRequest>) {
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

fn show(
    In(outline): In<Outline>,
    mut egui: Single<&mut EguiContext>,
    (layout, menus): (Res<Layout>, Res<Menus>),
    model: Res<Model>,
    words: Res<Vocabulary>,
    mut shown: Local<String>,
    mut said: Local<(String, String)>,
) {
    let errands = errands_on_offer(egui.get_mut());
    let control = |node| {
        let mut part = part(node, layout.zoom);
        if menus.is_turned() {
            let ([left, top, width, height], window) = (part.place, layout.window.as_ivec2());
            part.place = [window.x - left - width, window.y - top - height, width, height];
        }
        let errand = errands.iter().find(|(name, _)| name == part.name && part.kind == "button");
        part.gesture = errand.and_then(|(_, errand)| Gesture::of(errand, &model, &words));
        part
    };
    let page = Page {
        dialog: outline.dialog.as_ref().map(|(id, title)| (text(*id), title.as_str())),
        board: words.say(&Msg::TheBoard),
        points: outline.points.iter().map(|it| part(it, layout.zoom)).collect(),
        parts: outline.parts.iter().map(control).collect(),
        focus: outline.focus.map(text),
        way_in: outline.way_in.map(text),
    };
    let json = serde_json::to_string(&page).unwrap_or_default();
    if json != *shown {
        page::show_outline(&json);
        *shown = json;
    }
    let news = (outline.status, outline.warning);
    if news != *said {
        page::announce(&news.0, &news.1);
        *said = news;
    }
}

fn part((id, node): &(NodeId, Node), zoom: f32) -> Part<'_> {
    let bounds = node.bounds().unwrap_or_default();
    Part {
        id: text(*id),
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

fn text(id: NodeId) -> String {
    id.0.to_string()
}
