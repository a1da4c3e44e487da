//! The journey: a map that fills the window, under a header, a row of stops and a stop's card.

use bevy_egui::egui::{Frame, LayerId};

use super::parts::{body, marker, modal, stop_card};
use crate::app::shared::CollectionTab;
use crate::app::ui::prelude::*;
use crate::journey::{Stop, stops};
use crate::progress::Stars;

const MARGIN: f32 = space::S;
/// In a window wider than this, the stop's card is beside the map. Otherwise it is below.
const CARD_BESIDE_FROM_ASPECT: f32 = 1.1;
const SIDE_CARD_SHARE: f32 = 0.36;
const MIN_SIDE_CARD_WIDTH: f32 = 320.0;
const MAX_SIDE_CARD_WIDTH: f32 = 440.0;
const MAX_SIDE_CARD_HEIGHT: f32 = 760.0;
const BOTTOM_CARD_HEIGHT: f32 = 340.0;
const MAX_BOTTOM_CARD_SHARE: f32 = 0.54;
/// Of the header and the row of stops.
const MAX_BAR_WIDTH: f32 = 760.0;
const LARGE_TILES_FROM: f32 = 560.0;
const LARGE_TILE_HEIGHT: f32 = 96.0;
const SMALL_TILE_HEIGHT: f32 = 54.0;
const TILE_GAP: f32 = 3.0;
const COLLECTION_LABEL_FROM: f32 = 480.0;
const COLLECTION_BUTTON_WIDTH: f32 = 150.0;
const STAR_COUNT_WIDTH: f32 = 70.0;

struct JourneyLayout {
    header: Rect,
    /// The part of the map that nothing covers.
    map: Rect,
    stops: Rect,
    card: Rect,
}

impl JourneyLayout {
    fn of(ctx: &Context) -> Self {
        let whole = ctx.content_rect().shrink(MARGIN);
        let scale = text_scale(ctx);
        let (rest, card) = if whole.aspect_ratio() > CARD_BESIDE_FROM_ASPECT {
            let width =
                (SIDE_CARD_SHARE * whole.width()).clamp(MIN_SIDE_CARD_WIDTH, MAX_SIDE_CARD_WIDTH);
            let (rest, card) = whole.split_left_right_at_x(whole.right() - width);
            let size = vec2(width, card.height().min(MAX_SIDE_CARD_HEIGHT));
            (rest.with_max_x(rest.right() - MARGIN), Rect::from_center_size(card.center(), size))
        } else {
            let height = (BOTTOM_CARD_HEIGHT * scale).min(MAX_BOTTOM_CARD_SHARE * whole.height());
            let (rest, card) = whole.split_top_bottom_at_y(whole.bottom() - height);
            (rest.with_max_y(rest.bottom() - MARGIN), card)
        };
        let (header, rest) = rest.split_top_bottom_at_y(rest.top() + TOUCH_TARGET + space::XS);
        let height =
            if rest.width() > LARGE_TILES_FROM { LARGE_TILE_HEIGHT } else { SMALL_TILE_HEIGHT };
        let (map, row) = rest.split_top_bottom_at_y(rest.bottom() - height);
        let narrowed =
            |it: Rect| it.shrink2(vec2(((it.width() - MAX_BAR_WIDTH) / 2.0).max(0.0), 0.0));
        Self { header: narrowed(header), map, stops: narrowed(row), card }
    }
}

pub fn show(ctx: &Context, state: &UiState, stop: &'static Stop) {
    let id = modal::dialog_id(&Page::Journey(stop));
    let layout = JourneyLayout::of(ctx);
    let window = ctx.content_rect();
    let modal = modal::modal(id, Align2::LEFT_TOP, Vec2::ZERO);
    let response = modal.frame(Frame::NONE).show(ctx, |ui| {
        ui.set_min_size(window.size());
        set_dialog_title(ui, &Msg::Journey);
        let map = panned_map(ctx, &layout, stop, marker::distance_travelled(ctx, state));
        let stars = &state.achievements().stars;
        // Vignettes take only clicks. The keyboard reaches the stops through the row of tiles.
        let on_map = stops().iter().rfind(|it| {
            let vignette = map.vignette_rect(it);
            let response =
                ui.interact(vignette.intersect(layout.map), id.with(&it.id), Sense::CLICK);
            press::give(ctx, LayerId::background(), vignette.expand(GAP), press::depth(&response));
            response.clicked()
        });
        paint_card(ui.painter(), layout.card);
        let inside = layout.card.shrink2(vec2(space::XXL, space::L));
        body::set_available_height(ui, inside.height());
        stop_card::show(&mut section(ui, "stop", inside), state, stop);
        if let Some(chosen) = row_of_stops(ui, layout.stops, stars, stop).or(on_map) {
            ui.write_message(Navigate::Open(Page::Journey(chosen)));
        }
        header(ui, state, layout.header);
    });
    if response.should_close() {
        ctx.write_message(Navigate::Back);
    }
}

/// Where a stop's card is.
pub fn card_rect(ctx: &Context) -> Rect {
    JourneyLayout::of(ctx).card
}

/// Paints the map, which lies behind this page and behind those that are opened from it.
pub fn paint_map(ui: &Ui, state: &UiState, stop: &Stop) {
    let layout = JourneyLayout::of(ui);
    let stars = &state.achievements().stars;
    let travelled = marker::distance_travelled(ui, state);
    let map = panned_map(ui, &layout, stop, travelled);
    map.paint(ui.painter(), travelled);
    for it in stops() {
        let vignette = map.vignette_rect(it);
        // A stop that has opened lights up as the marker reaches it.
        paint_vignette(ui.painter(), vignette, it, it.index() as f32 > travelled);
        if stars.is_champion(it) {
            paint_champion_badge(ui.painter(), vignette);
        }
        paint_name_tag(ui, vignette, layout.map, it, it == stop);
    }
    map.paint_marker(ui.painter(), travelled);
}

/// The view follows the marker while that travels, and otherwise shows the chosen stop.
fn panned_map(ctx: &Context, layout: &JourneyLayout, stop: &Stop, travelled: f32) -> WorldMap {
    let is_travelling = travelled.fract() > 0.0;
    let distance = if is_travelling { travelled } else { stop.index() as f32 };
    let goal = WorldMap::focus(layout.map, WorldMap::place_on_route(distance));
    let seconds = if is_travelling { 0.0 } else { duration::MAP_PAN };
    let pan = |axis| ctx.animate_value_with_time(Id::new(("pan", axis)), goal[axis], seconds);
    let focus = if reduced_motion(ctx) { goal } else { pos2(pan(0), pan(1)) };
    WorldMap::around(layout.map, focus)
}

fn header(ui: &mut Ui, state: &UiState, rect: Rect) {
    let palette = palette(ui);
    let achievements = state.achievements();
    paint_card(ui.painter(), rect);
    let direction = ReadingDirection::of(ui);
    let (back, rest) = direction.split(rect.shrink(space::XXS), TOUCH_TARGET);
    let collection = button(Msg::Collection).icon(Icon::Crown);
    let (collection, width) = if rect.width() > COLLECTION_LABEL_FROM {
        (collection, COLLECTION_BUTTON_WIDTH)
    } else {
        (collection.icon_only(), TOUCH_TARGET)
    };
    let (name, end) = direction.split(rest, rest.width() - width);
    let name = name.shrink2(vec2(GAP, 0.0));
    let total = Msg::DoneOf { done: achievements.stars.total(), count: Stars::max_total() };
    let count = star_count(ui, direction.skip(name, name.width() - STAR_COUNT_WIDTH), total);
    let title = fitted_heading(Msg::Journey, font_size::PAGE_TITLE, palette.text);
    title.show(ui, direction.trim(name, count + GAP), Align2::LEFT_CENTER);
    let collection = collection.opens(Page::Collection(CollectionTab::Tables));
    button_row_in(&mut section(ui, "collection", end), end, [collection]);
    let leave = icon_button(Msg::Close, Icon::Left).flat().on_click(Navigate::Back);
    button_row_in(&mut section(ui, "leave", back), back, [leave]);
}

fn row_of_stops(ui: &Ui, rect: Rect, stars: &Stars, chosen: &Stop) -> Option<&'static Stop> {
    let pitch = (rect.width() + TILE_GAP) / stops().len() as f32;
    let mut clicked = None;
    for stop in stops() {
        let corner = rect.min + vec2(pitch * stop.index() as f32, 0.0);
        let tile = Rect::from_min_size(corner, vec2(pitch - TILE_GAP, rect.height()));
        let tile = ReadingDirection::of(ui).place(tile, rect);
        paint_tile(ui, tile, stars, stop, stop == chosen);
        let progress = if stars.is_unlocked(stop) {
            Msg::StarCount { done: stars.earned_at(stop), count: Stars::max_at(stop) }
        } else {
            Msg::IsLocked
        };
        if click_area_with_details(ui, tile, &names::of_stop(stop, AboutPart::Name), [progress]) {
            clicked = Some(stop);
        }
    }
    clicked
}
