//! The panel beside or below the board during a game.

use bevy_egui::egui::{
    Align2, Label, Pos2, RichText, ScrollArea, Sense, StrokeKind, TextStyle, TextWrapMode, Ui,
    WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::{
    Gui,
    dialogs::Dialog,
    icons::{Icon, paint_side},
    move_list,
    style::{self, ROUNDING, TARGET, heading_font, palette},
    turn_buttons::{self, Action},
    widgets::{button, buttons, note, react, row, show_focus, with_footer},
};
use crate::{
    app::layout::Form,
    play::{Narration, narration},
    rules::Side,
};

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let is_wide = gui.layout.form == Form::Wide;
    style::sheet(palette(ui.ctx()), if is_wide { 16 } else { 10 }).show(ui, |ui| {
        if is_wide {
            with_footer(ui, gui, overview, toolbar);
        } else {
            with_footer(ui, gui, |ui, gui| status(ui, gui, ui.available_height()), essentials);
        }
    });
}

fn overview(ui: &mut Ui, gui: &mut Gui) {
    row(ui, &[1.0, 0.0], |ui, cell| {
        if cell == 0 {
            let name = RichText::new(narration::rules_name(gui.session().game().start().rules()));
            ui.add_space(5.0);
            ui.add(
                Label::new(name.font(heading_font(21.0)).color(palette(ui.ctx()).accent))
                    .truncate(),
            );
        } else if button("Menu").only_icon(Icon::Menu).clicked(ui) {
            gui.open(Dialog::Menu);
        }
    });
    row(ui, &[1.0, 1.0], |ui, cell| seat(ui, gui, Side::BOTH[cell]));
    ui.add_space(4.0);
    // A fixed height keeps the buttons and the list below from jumping about.
    status(ui, gui, (ui.available_height() * 0.45).min(190.0));
    let choices = turn_buttons::of_the_moment(gui)
        .unwrap_or_else(|| turn_buttons::huff(gui).into_iter().collect());
    if choices.is_empty() {
        ui.add_space(TARGET + style::GAP);
    } else if let Some(action) = buttons(ui, choices) {
        action(gui);
    }
    ui.separator();
    move_list::show(ui, gui);
}

fn toolbar(ui: &mut Ui, gui: &mut Gui) {
    let (moving, ending) = (turn_buttons::undo_redo_flip(gui), turn_buttons::draw_resign(gui));
    if let Some(action) = buttons(ui, moving).or(buttons(ui, ending)) {
        action(gui);
    }
}

/// All that a small screen has room for. The rest is in the menu.
fn essentials(ui: &mut Ui, gui: &mut Gui) {
    let open_menu: Action = |gui| gui.open(Dialog::Menu);
    let choices: Vec<_> = match turn_buttons::of_the_moment(gui) {
        Some(choices) => {
            choices.into_iter().chain([(button("Menu").only_icon(Icon::Menu), open_menu)]).collect()
        }
        None => [
            Some(turn_buttons::undo(gui)),
            turn_buttons::huff(gui),
            Some((button("Menu").icon(Icon::Menu), open_menu)),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    if let Some(action) = buttons(ui, choices) {
        action(gui);
    }
}

fn seat(ui: &mut Ui, gui: &mut Gui, side: Side) {
    let (session, palette) = (gui.session(), palette(ui.ctx()));
    let name = narration::player_name(session, side);
    let (body, small) = (TextStyle::Body.resolve(ui.style()), TextStyle::Small.resolve(ui.style()));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 3.4 * body.size), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{side}: {name}")));
    let painter = ui.painter_at(rect.expand(1.0));
    painter.rect_filled(
        rect,
        ROUNDING,
        react(ui, &response, palette.panel.lerp_to_gamma(palette.raised, 0.5)),
    );
    if side == session.side_to_move() && !session.is_over() {
        painter.rect_stroke(rect, ROUNDING, (2.0, palette.accent), StrokeKind::Inside);
    }
    paint_side(&painter, rect.left_center() + vec2(20.0, 0.0), side, palette);
    let text_at = rect.left_center() + vec2(38.0, 1.0);
    painter.text(text_at, Align2::LEFT_BOTTOM, side, body, palette.text);
    let name = RichText::new(name).font(small).color(palette.soft_text);
    let name = WidgetText::from(name).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width() - 42.0,
        TextStyle::Small,
    );
    painter.galley(text_at - vec2(0.0, 1.0), name, palette.soft_text);
    show_focus(ui, &response);
    if response.clicked() {
        gui.open(Dialog::Players);
    }
}

fn status(ui: &mut Ui, gui: &Gui, height: f32) {
    let (session, palette) = (gui.session(), palette(ui.ctx()));
    let mut words = Narration::of(gui.table);
    if gui.animating && session.is_over() {
        // The result waits for the turn that brings it about.
        words = Narration {
            headline: words.last_turn.take().unwrap_or_default(),
            notes: words.notes,
            ..Narration::default()
        };
    }
    ScrollArea::vertical()
        .id_salt("status")
        .min_scrolled_height(0.0)
        .max_height(height)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let size = TextStyle::Heading.resolve(ui.style()).size
                * if gui.layout.form == Form::Wide { 1.08 } else { 0.86 };
            let headline = ui
                .add(Label::new(RichText::new(words.headline).font(heading_font(size))).truncate());
            if session.computer_task().is_some() {
                thinking_dots(ui, headline.rect.right_center() + vec2(9.0, size * 0.17));
            }
            ui.add_space(-4.0);
            if let Some(alert) = &words.alert {
                ui.colored_label(palette.alert, alert);
            }
            for text in words.notes {
                ui.colored_label(palette.accent, text);
            }
            if let Some(prompt) =
                words.prompt.filter(|_| words.alert.is_none() || session.is_over())
            {
                ui.label(prompt);
            }
            // On a small screen it gives way to anything more pressing.
            if let Some(last_turn) =
                words.last_turn.filter(|_| ui.min_rect().top() + height - ui.cursor().top() > size)
            {
                note(ui, &last_turn);
            }
        });
}

fn thinking_dots(ui: &Ui, first: Pos2) {
    let time = ui.input(|input| input.time) as f32;
    for dot in [0.0, 1.0, 2.0] {
        let colour = palette(ui.ctx()).accent.gamma_multiply(0.6 + 0.4 * (time * 5.0 - dot).sin());
        ui.painter().circle_filled(first + vec2(8.0 * dot, 0.0), 2.3, colour);
    }
}
