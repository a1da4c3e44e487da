//! Who plays a side. A click on it changes that.

use bevy_egui::egui::{
    Align2, RichText, Sense, StrokeKind, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText,
    WidgetType, vec2,
};

use super::{
    view::View,
    widgets::{ROUNDING, paint_side, palette, react, say, show_focus},
};
use crate::{
    app::shared::{Action, Dialog},
    play::standing,
    rules::Side,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, side: Side) -> Option<Action> {
    let (session, palette) = (view.session(), palette(ui.ctx()));
    let (name, font) = (standing::player_name(session, side), TextStyle::Body.resolve(ui.style()));
    let spoken = say(ui, &Msg::Seat { side, who: name.clone().into() });
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 3.3 * font.size), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &spoken));
    let painter = ui.painter_at(rect.expand(1.0));
    painter.rect_filled(
        rect,
        ROUNDING,
        react(ui, &response, palette.panel.lerp_to_gamma(palette.raised, 0.5)),
    );
    if session.game().outcome().map_or(Some(session.side_to_move()), |outcome| outcome.winner())
        == Some(side)
    {
        painter.rect_stroke(rect, ROUNDING, (2.0, palette.accent), StrokeKind::Inside);
    }
    paint_side(&painter, rect.left_center() + vec2(18.0, 0.0), side, palette);
    let text_at = rect.left_center() + vec2(34.0, 1.0);
    // The piece says which side it is, so a clock can have the word's place.
    let title = session.clock().map_or(say(ui, &names::side(side)), |clock| clock.face(side));
    let is_short = session.clock().is_some_and(|clock| clock.millis_left(side) < 20_000);
    painter.text(
        text_at,
        Align2::LEFT_BOTTOM,
        title,
        font,
        if is_short { palette.alert } else { palette.text },
    );
    let name = WidgetText::from(RichText::new(say(ui, &name)).small().color(palette.soft_text));
    let name =
        name.into_galley(ui, Some(TextWrapMode::Truncate), rect.width() - 38.0, TextStyle::Small);
    painter.galley(text_at - vec2(0.0, 1.0), name, palette.soft_text);
    show_focus(ui, &response);
    response.clicked().then(|| Dialog::Players.into())
}
