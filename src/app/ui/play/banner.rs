//! The game's name and goal, over the board while the pieces are dealt.

use bevy_egui::egui::{Align2, Id, Rect, Ui, UiBuilder, vec2};

use crate::{
    app::ui::{
        view::View,
        widgets::{Prose, paint_card, paint_rule, palette},
    },
    play::caption::goal,
    view::names,
};

pub fn paint(ui: &mut Ui, view: &View) {
    let (session, palette) = (view.session(), palette(ui.ctx()));
    let is_shown = view.is_dealing() && session.game().history().is_empty();
    let opacity = ui.ctx().animate_bool_with_time(Id::new("banner"), is_shown, 0.25);
    if opacity == 0.0 {
        return;
    }
    let board = view.place(view.layout.stage);
    let scale = (board.width() / 420.0).clamp(0.9, 1.4);
    let size = vec2((310.0 * scale).min(board.width() - 8.0), 112.0 * scale);
    let place = Rect::from_center_size(board.center(), size);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("banner"));
    ui.set_opacity(opacity);
    paint_card(ui.painter(), place);
    let (above, below) = place.shrink2(vec2(16.0, 8.0)).split_top_bottom_at_fraction(0.52);
    let name = names::rules(session.game().start().rules());
    Prose::default().heading(name, 36.0 * scale, palette.accent).show(
        &ui,
        above,
        Align2::CENTER_CENTER,
    );
    paint_rule(ui.painter(), above.x_range(), above.bottom());
    let goal = Prose::default().lines(goal(session), 15.0 * scale, palette.text);
    goal.show(&ui, below.with_min_y(below.top() + 6.0), Align2::CENTER_CENTER);
}
