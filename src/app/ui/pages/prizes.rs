//! Presents the table and the pieces that a game has just won.

use super::parts::body::{available_height, scrolling};
use super::parts::frame::PageFrame;
use crate::app::ui::{play::after_game, prelude::*};
use crate::progress::{Prize, Table};
use crate::storage::Settings;

/// Of the page's height, within these limits.
const TABLE_SHARE: f32 = 0.48;
const MIN_TABLE_HEIGHT: f32 = 80.0;
const MAX_TABLE_HEIGHT: f32 = 270.0;
const PIECES_HEIGHT: f32 = 72.0;
const GLINT_RADIUS: f32 = 48.0;

pub fn show(ui: &Ui, state: &UiState, prizes: &[Prize]) {
    PageFrame::new(Msg::YourPrize, page_width::M).show(ui, state, |ui| contents(ui, state, prizes));
}

fn contents(ui: &mut Ui, state: &UiState, prizes: &[Prize]) {
    let Some(table) = Table::showing(prizes) else { return };
    let height =
        (TABLE_SHARE * available_height(ui, BUTTON_ROW)).clamp(MIN_TABLE_HEIGHT, MAX_TABLE_HEIGHT);
    let age = seconds_open(ui) - duration::PAGE;
    scrolling(ui, BUTTON_ROW, |ui| {
        let pictures =
            [(Picture::Table(table), height), (Picture::Pieces(table.pieces), PIECES_HEIGHT)];
        for (earlier, (picture, height)) in pictures.into_iter().enumerate() {
            let rect = allocate_row(ui, height);
            let age = age - earlier as f32 * duration::PRIZE_INTERVAL;
            play_impact(ui, age, rect.center(), earlier);
            land(ui, age, rect.center(), GLINT_RADIUS, &|| picture.paint(ui, rect));
        }
        ui.vertical_centered(|ui| {
            for prize in prizes {
                label(ui, &prize.description(), palette(ui).accent);
            }
            note(ui, Msg::PrizeIsYours);
        });
    });
    let is_in_use = state.chosen_table() == table;
    let label = if is_in_use { Msg::InUse } else { Msg::UseInFreePlay };
    let pieces = table.pieces.is_fine.then(|| table.pieces.stored_name());
    let settings = Settings { theme: table.theme.stored_name(), pieces, ..state.settings.clone() };
    let choose = button(label).ticked(is_in_use).on_click(ChangeSettings(settings));
    let onward = after_game::journey_buttons(state).map(|(onward, _)| onward);
    button_row(ui, [choose].into_iter().chain(onward));
}

/// Infinite under reduced motion.
fn seconds_open(ctx: &Context) -> f32 {
    let id = Id::new("prizes opened");
    let now = ctx.input(|input| input.time);
    let pass = ctx.cumulative_pass_nr();
    let last = ctx.data(|data| data.get_temp::<(u64, f64)>(id));
    let since =
        last.filter(|&(last_pass, _)| last_pass + 1 >= pass).map_or(now, |(_, since)| since);
    ctx.data_mut(|data| data.insert_temp(id, (pass, since)));
    if reduced_motion(ctx) { f32::INFINITY } else { seconds_since(ctx, since) }
}
