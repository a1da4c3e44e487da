//! The journey's page. Its map fills the window, under a header, a row of stops and the chosen stop's card.

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Frame, Id, Modal, Pos2, Rect, Sense, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{body, journey};
use crate::{
    app::{
        shared::{Action, Dialog},
        ui::{
            view::View,
            widgets::{
                Flow, GAP, Icon, Picture, Prose, ROUNDING, TARGET,
                access::tell_dialog,
                button,
                chart::{Chart, OUTLINE, ROUTE, dye},
                control, detailed_control, offer_within, paint_award, paint_card, paint_star,
                palette, section, star_count, text_scale,
            },
        },
    },
    journey::{Stop, stops},
    progress::{Feat, Stars},
    rules::Position,
    view::{Msg, Part, names},
};

const MARGIN: f32 = 6.0;
const PAN_SECONDS: f32 = 0.45;

struct Places {
    header: Rect,
    /// The part of the map that nothing covers.
    clear: Rect,
    stops: Rect,
    card: Rect,
}

impl Places {
    fn of(ctx: &Context) -> Self {
        let (whole, scale) = (ctx.content_rect().shrink(MARGIN), text_scale(ctx));
        let (rest, card) = if whole.aspect_ratio() > 1.1 {
            let width = (0.36 * whole.width()).clamp(320.0, 440.0);
            let (rest, card) = whole.split_left_right_at_x(whole.right() - width);
            let size = vec2(width, card.height().min(760.0));
            (rest.with_max_x(rest.right() - MARGIN), Rect::from_center_size(card.center(), size))
        } else {
            let height = (340.0 * scale).min(0.54 * whole.height());
            let (rest, card) = whole.split_top_bottom_at_y(whole.bottom() - height);
            (rest.with_max_y(rest.bottom() - MARGIN), card)
        };
        let (header, rest) = rest.split_top_bottom_at_y(rest.top() + TARGET + 4.0);
        let height = if rest.width() > 560.0 { 96.0 } else { 54.0 };
        let (clear, row) = rest.split_top_bottom_at_y(rest.bottom() - height);
        let narrowed = |it: Rect| it.shrink2(vec2(((it.width() - 760.0) / 2.0).max(0.0), 0.0));
        Self { header: narrowed(header), clear, stops: narrowed(row), card }
    }
}

pub fn show(ctx: &Context, view: &View, stop: &'static Stop) -> Option<Action> {
    let (id, places, window) = (Id::new("journey"), Places::of(ctx), ctx.content_rect());
    let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, Vec2::ZERO).fade_in(false);
    let response = Modal::new(id).area(area).frame(Frame::NONE).show(ctx, |ui| {
        ui.set_min_size(window.size());
        tell_dialog(ui, &Msg::Journey);
        let (chart, stars) = (paint_chart(ui, view, &places, stop), &view.honours().stars);
        // The row of stops does the same for the keyboard.
        let pinned = stops().iter().rfind(|it| {
            let pin = Rect::from_center_size(chart.place(it), Vec2::splat(TARGET));
            ui.interact(pin.intersect(places.clear), id.with(&it.id), Sense::CLICK).clicked()
        });
        paint_card(ui.painter(), places.card);
        let inside = places.card.shrink2(vec2(14.0, 10.0));
        body::set_room(ui, inside.height());
        let of_card = journey::stop(&mut section(ui, "stop", inside), view, stop);
        let chosen = row_of_stops(ui, places.stops, stars, stop).or(pinned);
        header(ui, view, places.header).or(of_card).or(chosen.map(|it| Dialog::Journey(it).into()))
    });
    response.should_close().then_some(Action::Back).or(response.inner)
}

/// The map alone, behind a dialog that was opened from it. Returns where the stop's card was.
pub fn paint_behind(ui: &Ui, view: &View, stop: &Stop) -> Rect {
    let places = Places::of(ui.ctx());
    paint_chart(ui, view, &places, stop);
    places.card
}

fn paint_chart(ui: &Ui, view: &View, places: &Places, stop: &Stop) -> Chart {
    let (ctx, stars) = (ui.ctx(), &view.honours().stars);
    let goal = Chart::focus(ctx, places.clear, stop);
    let pan = |axis| ctx.animate_value_with_time(Id::new(("pan", axis)), goal[axis], PAN_SECONDS);
    let focus = if view.is_calm() { goal } else { pos2(pan(0), pan(1)) };
    let chart = Chart::around(ctx, places.clear, focus);
    let open = stops().iter().filter(|it| stars.is_open(it)).count();
    chart.paint(ui.painter(), open);
    for it in stops() {
        paint_pin(ui, chart.place(it), places.clear, stars, it, it == stop);
    }
    chart
}

/// A stop's star on the map, with its name where that has room.
fn paint_pin(
    ui: &Ui,
    centre: Pos2,
    clear: Rect,
    stars: &Stars,
    stop: &'static Stop,
    is_chosen: bool,
) {
    let painter = ui.painter();
    let (radius, rim) = if is_chosen { (21.0, ROUTE) } else { (15.0, Color32::WHITE) };
    paint_star(painter, centre, radius + 2.0, OUTLINE);
    paint_star(painter, centre, radius, rim);
    paint_star(painter, centre, radius - 3.0, dye(stop));
    let middle = Rect::from_center_size(centre, Vec2::splat(22.0));
    if !stars.is_open(stop) {
        Icon::Lock.paint_sized(painter, centre, 0.85 * radius, Color32::WHITE);
    } else if stars.is_champion(stop) {
        Icon::Crown.paint_sized(painter, centre, radius, Color32::WHITE);
    } else if clear.contains_rect(middle) {
        let number = Prose::default().line(Msg::verbatim(stop.index() + 1), 15.0, Color32::WHITE);
        number.show(ui, middle, Align2::CENTER_CENTER);
    }
    let name = Prose::default().heading(names::of_stop(stop, Part::Name), 16.0, rim);
    let name = name.fit(ui, vec2(200.0, 30.0), Align::Center);
    let below = centre + vec2(0.0, radius + 4.0);
    let tag = Align2::CENTER_TOP.anchor_size(below, name.size() + vec2(14.0, 2.0));
    if clear.contains_rect(tag) {
        painter.rect_filled(tag, 7, OUTLINE);
        name.paint(ui, tag.shrink(1.0));
    }
}

fn header(ui: &mut Ui, view: &View, place: Rect) -> Option<Action> {
    let (palette, honours) = (palette(ui.ctx()), view.honours());
    paint_card(ui.painter(), place);
    let flow = Flow::of(ui.ctx());
    let (back, rest) = flow.split(place.shrink(2.0), TARGET);
    let words = if place.width() > 440.0 { 64.0 } else { 0.0 };
    let (name, feats) = flow.split(rest, rest.width() - TARGET - words - 4.0);
    let name = name.shrink2(vec2(GAP, 0.0));
    let total = Msg::DoneOf { done: honours.stars.total(), count: Stars::most() };
    let count = star_count(ui, flow.skip(name, name.width() - 70.0), total);
    let title = Prose::default().heading(Msg::Journey, 25.0, palette.text);
    title.show(ui, flow.trim(name, count + GAP), Align2::LEFT_CENTER);
    let earned = Feat::all().filter(|&it| honours.has(it)).last();
    let (medal, label) = flow.split(feats, TARGET);
    Picture::Medal(earned.or(Feat::all().next())?, earned.is_some()).paint(ui, medal.shrink(4.0));
    let words = Prose::default().lines((words > 0.0).then_some(Msg::Feats), 15.0, palette.text);
    words.show(ui, label, Align2::LEFT_CENTER);
    let shown = control(ui, feats, &Msg::Feats).then(|| Dialog::Feats.into());
    let leave = button(Msg::Close).only_icon(Icon::Left).flat().does(Action::Back);
    offer_within(&mut section(ui, "leave", back), back, [leave]).or(shown)
}

fn row_of_stops(ui: &Ui, place: Rect, stars: &Stars, chosen: &Stop) -> Option<&'static Stop> {
    let pitch = (place.width() + 3.0) / stops().len() as f32;
    let mut clicked = None;
    for stop in stops() {
        let corner = place.min + vec2(pitch * stop.index() as f32, 0.0);
        let tile = Rect::from_min_size(corner, vec2(pitch - 3.0, place.height()));
        let tile = Flow::of(ui.ctx()).place(tile, place);
        paint_tile(ui, tile, stars, stop, stop == chosen);
        let state = match stars.is_open(stop) {
            true => Msg::StarCount { done: stars.at(stop), count: Stars::most_at(stop) },
            false => Msg::IsLocked,
        };
        if detailed_control(ui, tile, &names::of_stop(stop, Part::Name), [state]) {
            clicked = Some(stop);
        }
    }
    clicked
}

/// A stop's board, and its stars or its toll.
fn paint_tile(ui: &Ui, tile: Rect, stars: &Stars, stop: &'static Stop, is_chosen: bool) {
    let (painter, palette, is_open) = (ui.painter(), palette(ui.ctx()), stars.is_open(stop));
    let fill = palette.panel.lerp_to_gamma(dye(stop), if is_open { 0.3 } else { 0.08 });
    let edge = if is_chosen { (3.0, ROUTE) } else { (1.0, palette.border) };
    painter.rect(tile, ROUNDING, fill, edge, StrokeKind::Inside);
    let (mut picture, line) = tile.shrink(4.0).split_top_bottom_at_y(tile.bottom() - 19.0);
    if tile.height() > 80.0 {
        let name = Prose::default().line(names::of_stop(stop, Part::Name), 13.5, palette.text);
        picture.max.y -= 18.0;
        name.show(ui, line.translate(vec2(0.0, -17.0)).expand(1.0), Align2::CENTER_CENTER);
    }
    Picture::of(&Position::start(stop.rules)).paint(ui, picture);
    if !is_open {
        painter.rect_filled(picture, 0, fill.gamma_multiply(0.85));
        Icon::Lock.paint_sized(painter, picture.center(), 18.0, palette.text);
    }
    let earned = Msg::OutOf { done: stars.at(stop), count: Stars::most_at(stop) };
    let count = if is_open { earned } else { Msg::verbatim(stop.toll) };
    let count = Prose::default().line(count, 12.0, palette.text);
    let written = count.show(
        ui,
        line.expand2(vec2(2.0, 0.0)).with_min_x(line.left() + 11.0),
        Align2::CENTER_CENTER,
    );
    paint_award(painter, Pos2::new(written.left() - 6.5, line.center().y), 5.5, is_open);
}
