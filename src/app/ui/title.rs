//! The title screen: one card with the game to go on with, and tiles for everything else.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    game_buttons,
    view::View,
    widgets::{
        ActionButton, FittedText, GAP, Icon, Medallion, Picture, ReadingDirection, TARGET,
        action_row_in, button, mosaic, palette, style::CARD_ROUNDING,
    },
};
use crate::{
    app::shared::{Action, Page, Screen, layout::LayoutShape},
    game::{GameMode, caption, game_stats, labels, script},
    house::StartGame,
    journey::Character,
    platform,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let of_hero = game_card(ui, view);
    of_hero.or(tiles(ui, view)).or(header(ui, view))
}

fn header(ui: &mut Ui, view: &View) -> Option<Action> {
    let (place, inks) = (view.ui_rect(view.layout.header), palette(ui.ctx()).on_ground);
    let name =
        FittedText::default().heading(Msg::Alquerque, 0.62 * place.height().min(96.0), inks.accent);
    let (above, below) = place.split_top_bottom_at_y(place.bottom() - 0.3 * place.height());
    name.show(ui, above.shrink2(vec2(TARGET, 0.0)), Align2::CENTER_BOTTOM);
    let tagline = FittedText::default().line(Msg::Tagline, 14.0, inks.soft);
    let aside = if place.height() < 70.0 { TARGET + 2.0 } else { 0.0 };
    tagline.show(ui, below.shrink2(vec2(aside, 0.0)), Align2::CENTER_TOP);
    let [first, last] = [Align2::LEFT_TOP, Align2::RIGHT_TOP].map(|it| {
        ReadingDirection::of(ui.ctx())
            .anchor(it)
            .align_size_within_rect(vec2(TARGET, TARGET), place)
    });
    let quit = button(Msg::Quit).only_icon(Icon::Power).flat().on_click(Action::Quit);
    let settings = button(Msg::Settings).only_icon(Icon::Sliders).flat().on_click(Page::Settings);
    let opened = action_row_in(ui, first, [settings]);
    opened.or(platform::CAN_QUIT.then(|| action_row_in(ui, last, [quit])).flatten())
}

/// The card is a frame round the real board, with the opponent and a button below it.
fn game_card(ui: &mut Ui, view: &View) -> Option<Action> {
    let (stage, strip) = (view.ui_rect(view.layout.board_area), view.ui_rect(view.layout.status));
    let (palette, painter, whole) = (palette(ui.ctx()), ui.painter(), stage.union(strip));
    painter.rect_filled(strip, CARD_ROUNDING, palette.panel);
    painter.rect_filled(strip.with_max_y(strip.center().y), 0, palette.panel);
    painter.rect_stroke(whole, CARD_ROUNDING, (4.0, palette.panel), StrokeKind::Inside);
    let border = palette.panel.lerp_to_gamma(palette.accent, 0.45);
    painter.rect_stroke(whole, CARD_ROUNDING, (1.0, border), StrokeKind::Inside);

    let (medallion, title, detail, go) = next_game(view);
    let (inner, flow) = (strip.shrink2(vec2(12.0, GAP)), ReadingDirection::of(ui.ctx()));
    let (about, row) = match inner.width() > 480.0 {
        true => flow.split(inner.shrink(10.0), 0.64 * (inner.width() - 20.0)),
        false => {
            let (about, row) = inner.split_top_bottom_at_y(inner.bottom() - TARGET - 2.0);
            (about.with_max_y(about.bottom() - 6.0), row)
        }
    };
    let radius = (about.height() / 2.0 - 2.0).min(34.0);
    medallion.paint(painter, flow.start_of(about, radius) - vec2(0.0, 1.0), radius);
    let words = FittedText::default().heading(title, 21.0, palette.text).line(
        detail,
        14.0,
        palette.soft_text,
    );
    let room = flow.skip(about, 2.0 * radius + 10.0);
    words.show(ui, room, Align2::LEFT_CENTER);

    let on_board = ui
        .interact(stage, ui.id().with("board"), Sense::CLICK)
        .clicked()
        .then(|| go.action.clone());
    let row = Rect::from_center_size(row.center(), vec2(row.width(), row.height().min(56.0)));
    action_row_in(ui, row, [go]).or(on_board)
}

fn next_game(view: &View) -> (Medallion, Msg, Msg, ActionButton) {
    let (session, choices) = (view.session(), &view.settings().new_game);
    let go = |label| button(label).icon(Icon::Play).primary();
    if !session.can_continue() {
        let (who, rules, side, action) = match view.model.title_encounter() {
            Some(it) => (
                Character::Opponent(it),
                it.stop().rules,
                it.side.opponent(),
                match view.model.is_newcomer() {
                    true => StartGame::Encounter(it).into(),
                    false => game_buttons::open_encounter(view, it),
                },
            ),
            None => {
                let rules = choices.options_for(GameMode::AgainstComputer).rules;
                let strength = view.achievements().rating(rules.nearest_preset()).strength();
                let who = if choices.is_even_match {
                    Character::Even(strength)
                } else {
                    Character::Level(choices.level)
                };
                (who, rules, choices.side, StartGame::Quick(GameMode::AgainstComputer).into())
            }
        };
        let (medallion, title) =
            (Medallion { who, side: Some(side.opponent()) }, opponent_title(who));
        let detail = names::rules(rules).beside(Msg::YouPlay { side });
        return (medallion, title.unwrap_or(Msg::Play), detail, go(Msg::Play).on_click(action));
    }
    let far = session.lone_human().unwrap_or(session.info().viewpoint).opponent();
    let medallion = Medallion { who: Character::from_seat(session.seat(far)), side: Some(far) };
    let title = session.opposing_character().and_then(opponent_title);
    let title = title.unwrap_or_else(|| names::pairing(&session.info().seats));
    let state = match session.game().outcome() {
        Some(_) if session.needs_sending() => Msg::StillToSend,
        Some(outcome) => caption::result_headline(session, outcome, None),
        None => Msg::MoveNumber {
            number: game_stats::move_number(session.game(), session.game().history().len()),
        },
    };
    let state =
        labels::match_points(session).unwrap_or(view.model.describe_kind(session).beside(state));
    let detail = names::rules(session.game().start().rules()).beside(state);
    (medallion, title, detail, go(Msg::Continue).on_click(Action::Go(Screen::Game)))
}

fn opponent_title(who: Character) -> Option<Msg> {
    match who {
        Character::Person => None,
        Character::Level(level) => Some(Msg::Against { level }),
        Character::Even(_) => Some(Msg::EvenMatch),
        Character::Opponent(opponent) => Some(names::trade_and_place(opponent)),
    }
}

fn tiles(ui: &mut Ui, view: &View) -> Option<Action> {
    let tile = |choice: ActionButton, picture| ActionButton {
        button: choice.button.picture_above(picture, 0.0),
        ..choice
    };
    let learn = if view.profile().solved_count() == 0 { Msg::LearnToPlay } else { Msg::Learn };
    let (today, honours) = (platform::today(), view.achievements());
    let daily = script::daily_puzzle(today).map(|puzzle| {
        let picture = Picture::Streak(puzzle.start.start.into(), honours.daily.streak(today));
        tile(game_buttons::daily(view), picture)
    });
    let mut tiles = [
        Some(tile(game_buttons::journey(view), Picture::Mosaic(mosaic(&honours.stars)))),
        daily,
        Some(tile(game_buttons::new_game(view), Picture::Opponents)),
        Some(tile(
            button(Msg::TwoPlayers).on_click(StartGame::Quick(GameMode::TwoHumans)),
            Picture::TwoPieces,
        )),
        Some(tile(button(learn).on_click(Page::Learn), Picture::Jump)),
        Some(tile(game_buttons::library(), Picture::Library)),
    ]
    .into_iter()
    .flatten();
    let place = view.ui_rect(view.layout.buttons);
    let rows = if view.layout.shape == LayoutShape::Wide { 3 } else { 2 };
    let pitch = (place.height() + GAP) / rows as f32;
    let actions = (0..rows).filter_map(|row| {
        let corner = place.min + vec2(0.0, pitch * row as f32);
        let rect = Rect::from_min_size(corner, vec2(place.width(), pitch - GAP));
        action_row_in(ui, rect, tiles.by_ref().take(6 / rows))
    });
    actions.last()
}
