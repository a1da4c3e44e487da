//! The journey's page. Its map fills the window, under a header, a row of stops and the chosen stop's card.

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Frame, Id, Modal, Pos2, Rect, Sense, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{body, journey};
use crate::{
    app::{
        shared::{Action, Page},
        ui::{
            view::View,
            widgets::{
                FittedText, GAP, Icon, Picture, ROUNDING, ReadingDirection, TARGET,
                accessibility::set_dialog_title,
                action_row_in, button, click_area, click_area_with_details, paint_card,
                paint_octagram, paint_star, palette, section, star_count, text_scale,
                world_map::{OUTLINE, ROUTE, WorldMap, stop_colour},
            },
        },
    },
    journey::{Stop, stops},
    progress::{Feat, Stars},
    rules::Position,
    view::{AboutPart, Msg, names},
};

const MARGIN: f32 = 6.0;
const PAN_SECONDS: f32 = 0.45;

struct JourneyLayout {
    header: Rect,
    /// The part of the map that nothing covers.
    map: Rect,
    stops: Rect,
    card: Rect,
}

impl JourneyLayout {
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
        Self { header: narrowed(header), map: clear, stops: narrowed(row), card }
    }
}

pub fn show(ctx: &Context, view: &View, stop: &'static Stop) -> Option<Action> {
    let (id, places, window) = (Id::new("journey"), JourneyLayout::of(ctx), ctx.content_rect());
    let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, Vec2::ZERO).fade_in(false);
    let response = Modal::new(id).area(area).frame(Frame::NONE).show(ctx, |ui| {
        ui.set_min_size(window.size());
        set_dialog_title(ui, &Msg::Journey);
        let (chart, stars) = (paint_map(ui, view, &places, stop), &view.achievements().stars);
        // The row of stops does the same for the keyboard.
        let pinned = stops().iter().rfind(|it| {
            let pin = Rect::from_center_size(chart.stop_position(it), Vec2::splat(TARGET));
            ui.interact(pin.intersect(places.map), id.with(&it.id), Sense::CLICK).clicked()
        });
        paint_card(ui.painter(), places.card);
        let inside = places.card.shrink2(vec2(14.0, 10.0));
        body::set_available_height(ui, inside.height());
        let of_card = journey::stop(&mut section(ui, "stop", inside), view, stop);
        let chosen = row_of_stops(ui, places.stops, stars, stop).or(pinned);
        header(ui, view, places.header).or(of_card).or(chosen.map(|it| Page::Journey(it).into()))
    });
    response.should_close().then_some(Action::Back).or(response.inner)
}

/// The map alone, behind a dialog that was opened from it. Returns where the stop's card was.
pub fn paint_behind(ui: &Ui, view: &View, stop: &Stop) -> Rect {
    let places = JourneyLayout::of(ui.ctx());
    paint_map(ui, view, &places, stop);
    places.card
}

fn paint_map(ui: &Ui, view: &View, places: &JourneyLayout, stop: &Stop) -> WorldMap {
    let (ctx, stars) = (ui.ctx(), &view.achievements().stars);
    let goal = WorldMap::focus(ctx, places.map, stop);
    let pan = |axis| ctx.animate_value_with_time(Id::new(("pan", axis)), goal[axis], PAN_SECONDS);
    let focus = if view.reduced_motion() { goal } else { pos2(pan(0), pan(1)) };
    let chart = WorldMap::around(ctx, places.map, focus);
    let open = stops().iter().filter(|it| stars.is_unlocked(it)).count();
    chart.paint(ui.painter(), open);
    for it in stops() {
        paint_pin(ui, chart.stop_position(it), places.map, stars, it, it == stop);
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
    paint_octagram(painter, centre, radius + 2.0, OUTLINE);
    paint_octagram(painter, centre, radius, rim);
    paint_octagram(painter, centre, radius - 3.0, stop_colour(stop));
    let middle = Rect::from_center_size(centre, Vec2::splat(22.0));
    if !stars.is_unlocked(stop) {
        Icon::Lock.paint_sized(painter, centre, 0.85 * radius, Color32::WHITE);
    } else if stars.is_champion(stop) {
        Icon::Crown.paint_sized(painter, centre, radius, Color32::WHITE);
    } else if clear.contains_rect(middle) {
        let number =
            FittedText::default().line(Msg::verbatim(stop.index() + 1), 15.0, Color32::WHITE);
        number.show(ui, middle, Align2::CENTER_CENTER);
    }
    let name = FittedText::default().heading(names::of_stop(stop, AboutPart::Name), 16.0, rim);
    let name = name.fit(ui, vec2(200.0, 30.0), Align::Center);
    let below = centre + vec2(0.0, radius + 4.0);
    let tag = Align2::CENTER_TOP.anchor_size(below, name.size() + vec2(14.0, 2.0));
    if clear.contains_rect(tag) {
        painter.rect_filled(tag, 7, OUTLINE);
        name.paint(ui, tag.shrink(1.0));
    }
}

fn header(ui: &mut Ui, view: &View, place: Rect) -> Option<Action> {
    let (palette, honours) = (palette(ui.ctx()), view.achievements());
    paint_card(ui.painter(), place);
    let flow = ReadingDirection::of(ui.ctx());
    let (back, rest) = flow.split(place.shrink(2.0), TARGET);
    let words = if place.width() > 440.0 { 64.0 } else { 0.0 };
    let (name, feats) = flow.split(rest, rest.width() - TARGET - words - 4.0);
    let name = name.shrink2(vec2(GAP, 0.0));
    let total = Msg::DoneOf { done: honours.stars.total(), count: Stars::max_total() };
    let count = star_count(ui, flow.skip(name, name.width() - 70.0), total);
    let title = FittedText::default().heading(Msg::Journey, 25.0, palette.text);
    title.show(ui, flow.trim(name, count + GAP), Align2::LEFT_CENTER);
    let earned = Feat::all().filter(|&it| honours.has(it)).last();
    let (medal, label) = flow.split(feats, TARGET);
    Picture::Medal(earned.or(Feat::all().next())?, earned.is_some()).paint(ui, medal.shrink(4.0));
    let words =
        FittedText::default().lines((words > 0.0).then_some(Msg::Feats), 15.0, palette.text);
    words.show(ui, label, Align2::LEFT_CENTER);
    let shown = click_area(ui, feats, &Msg::Feats).then(|| Page::Feats.into());
    let leave = button(Msg::Close).only_icon(Icon::Left).flat().on_click(Action::Back);
    action_row_in(&mut section(ui, "leave", back), back, [leave]).or(shown)
}

fn row_of_stops(ui: &Ui, place: Rect, stars: &Stars, chosen: &Stop) -> Option<&'static Stop> {
    let pitch = (place.width() + 3.0) / stops().len() as f32;
    let mut clicked = None;
    for stop in stops() {
        let corner = place.min + vec2(pitch * stop.index() as f32, 0.0);
        let tile = Rect::from_min_size(corner, vec2(pitch - 3.0, place.height()));
        let tile = ReadingDirection::of(ui.ctx()).place(tile, place);
        paint_tile(ui, tile, stars, stop, stop == chosen);
        let state = match stars.is_unlocked(stop) {
            true => Msg::StarCount { done: stars.earned_at(stop), count: Stars::max_at(stop) },
            false => Msg::IsLocked,
        };
        if click_area_with_details(ui, tile, &names::of_stop(stop, AboutPart::Name), [state]) {
            clicked = Some(stop);
        }
    }
    clicked
}

/// A stop's board, and its stars or its toll.
fn paint_tile(ui: &Ui, tile: Rect, stars: &Stars, stop: &'static Stop, is_chosen: bool) {
    let (painter, palette, is_open) = (ui.painter(), palette(ui.ctx()), stars.is_unlocked(stop));
    let fill = palette.panel.lerp_to_gamma(stop_colour(stop), if is_open { 0.3 } else { 0.08 });
    let edge = if is_chosen { (3.0, ROUTE) } else { (1.0, palette.border) };
    painter.rect(tile, ROUNDING, fill, edge, StrokeKind::Inside);
    let (mut picture, line) = tile.shrink(4.0).split_top_bottom_at_y(tile.bottom() - 19.0);
    if tile.height() > 80.0 {
        let name =
            FittedText::default().line(names::of_stop(stop, AboutPart::Name), 13.5, palette.text);
        picture.max.y -= 18.0;
        name.show(ui, line.translate(vec2(0.0, -17.0)).expand(1.0), Align2::CENTER_CENTER);
    }
    Picture::of(&Position::start(stop.rules)).paint(ui, picture);
    if !is_open {
        painter.rect_filled(picture, 0, fill.gamma_multiply(0.85));
        Icon::Lock.paint_sized(painter, picture.center(), 18.0, palette.text);
    }
    let earned = Msg::OutOf { done: stars.earned_at(stop), count: Stars::max_at(stop) };
    let count = if is_open { earned } else { Msg::verbatim(stop.stars_to_unlock) };
    let count = FittedText::default().line(count, 12.0, palette.text);
    let written = count.show(
        ui,
        line.expand2(vec2(2.0, 0.0)).with_min_x(line.left() + 11.0),
        Align2::CENTER_CENTER,
    );
    paint_star(painter, Pos2::new(written.left() - 6.5, line.center().y), 5.5, is_open);
}
