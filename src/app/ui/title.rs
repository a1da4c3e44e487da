//! The title screen, beside a board that is set for play.

use bevy_egui::egui::{Align, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{
    game_buttons,
    view::View,
    widgets::{Icon, button, heading_font, note, offer, palette, say, style::sheet},
};
use crate::{
    app::shared::{Action, Dialog, Screen},
    house::Launch,
    play::{NewGame, Players},
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (room, id) = (ui.max_rect(), ui.id().with("title height"));
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let place = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(420.0), height.min(room.height())),
    );
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Center)));
    let margin: i8 = if view.is_wide() { 24 } else { 12 };
    let contents = sheet(palette(ui.ctx()), margin).show(&mut ui, |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            name(ui, view);
            choices(ui, view)
        })
    });
    // Centring needs the height, which is known only after drawing.
    let drawn = contents.inner.content_size.y + 2.0 * f32::from(margin + 2);
    if (drawn - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, drawn));
        ui.ctx().request_discard("the title changed height");
    }
    contents.inner.inner
}

fn name(ui: &mut Ui, view: &View) {
    let is_roomy = view.is_wide();
    let size = (ui.available_width() * 0.2).min(if is_roomy { 64.0 } else { 38.0 });
    ui.label(
        RichText::new(say(ui, &Msg::Alquerque))
            .font(heading_font(size))
            .color(palette(ui.ctx()).accent),
    );
    ui.add_space(-0.33 * size);
    note(ui, Msg::Tagline);
    ui.add_space(if is_roomy { 16.0 } else { 0.0 });
}

fn choices(ui: &mut Ui, view: &View) -> Option<Action> {
    let NewGame { rules, level, side, .. } = view.settings().new_game;
    let play = button(Msg::Play).detail(Msg::PlaySummary {
        rules: names::rules(rules).into(),
        level,
        side,
    });
    let (mut rows, against_computer) = (Vec::new(), Launch::Quick(Players::AgainstComputer));
    if view.session().can_continue() {
        let resume = button(Msg::Continue).icon(Icon::Play).primary();
        rows.extend([
            vec![resume.does(Action::Go(Screen::Game))],
            vec![play.does(against_computer)],
        ]);
    } else {
        rows.push(vec![play.primary().does(against_computer)]);
    }
    let learn = if view.profile().solved() == 0 { Msg::LearnToPlay } else { Msg::Learn };
    rows.extend([
        vec![
            button(Msg::TwoPlayers).does(Launch::Quick(Players::TwoHumans)),
            game_buttons::new_game(view),
        ],
        vec![button(learn).does(Dialog::Learn), game_buttons::library()],
        vec![
            button(Msg::Open).does(Dialog::Exchange(None)),
            button(Msg::Settings).does(Dialog::Settings),
        ],
    ]);
    rows.into_iter().filter_map(|row| offer(ui, row)).last()
}
