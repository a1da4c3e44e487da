//! The title screen: one card with the game to go on with, tiles for the other ways to play, and a menu.

use crate::app::ui::{game_buttons, prelude::*};
use crate::game::{GameMode, caption, game_stats, labels, script};
use crate::journey::Character;
use crate::platform;
use crate::progress::{itinerary, rewards};

/// Of the header's height.
const TITLE_SIZE_SHARE: f32 = 0.62;
/// The title stops growing at this height.
const MAX_HEADER_HEIGHT: f32 = 96.0;
const TAGLINE_SHARE: f32 = 0.3;
/// In a header lower than this, the tagline keeps clear of the corner button.
const LOW_HEADER: f32 = 70.0;
/// In a card wider than this, the button is beside the text.
const WIDE_CARD: f32 = 480.0;
const TEXT_SHARE: f32 = 0.64;
const MAX_MEDALLION_RADIUS: f32 = 34.0;
/// Offsets the medallion's shadow.
const MEDALLION_LIFT: f32 = 1.0;
const MAX_BUTTON_HEIGHT: f32 = 56.0;
/// The ratio of width to height that suits a picture over a label.
const TILE_ASPECT: f32 = 1.2;

/// The contents of the card.
struct NextGame {
    medallion: Medallion,
    title: Msg,
    detail: Msg,
    play: Button,
}

pub fn show(ui: &mut Ui, state: &UiState) {
    game_card(ui, state);
    tiles(ui, state);
    header(ui, state);
}

fn header(ui: &mut Ui, state: &UiState) {
    let rect = state.ui_rect(state.layout.header);
    let colours = palette(ui).on_ground;
    let size = TITLE_SIZE_SHARE * rect.height().min(MAX_HEADER_HEIGHT);
    let name = fitted_heading(Msg::Alquerque, size, colours.accent);
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - TAGLINE_SHARE * rect.height());
    name.show(ui, above.shrink2(vec2(TOUCH_TARGET, 0.0)), Align2::CENTER_BOTTOM);
    let tagline = fitted_line(Msg::Tagline, font_size::DETAIL, colours.soft);
    let aside = if rect.height() < LOW_HEADER { TOUCH_TARGET + space::XXS } else { 0.0 };
    tagline.show(ui, below.shrink2(vec2(aside, 0.0)), Align2::CENTER_TOP);
    let corner = ReadingDirection::of(ui).corner_button(Align2::RIGHT_TOP, rect);
    button_row_in(ui, corner, [game_buttons::menu().icon_only().flat()]);
}

/// A card that frames the real board, with the opponent and the Play button below the board.
fn game_card(ui: &mut Ui, state: &UiState) {
    let board_area = state.ui_rect(state.layout.board_area);
    let strip = state.ui_rect(state.layout.status);
    let palette = palette(ui);
    let painter = ui.painter();
    paint_open_card(painter, board_area, strip);

    let NextGame { medallion, title, detail, play } =
        if state.session().can_continue() { current_game(state) } else { suggested_game(state) };
    let inner = strip.shrink2(vec2(space::XL, GAP));
    let direction = ReadingDirection::of(ui);
    let (about, row) = if inner.width() > WIDE_CARD {
        direction.split(inner.shrink(space::L), TEXT_SHARE * (inner.width() - 2.0 * space::L))
    } else {
        let (about, row) = inner.split_top_bottom_at_y(inner.bottom() - TOUCH_TARGET - space::XXS);
        (about.with_max_y(about.bottom() - space::S), row)
    };
    let radius = (about.height() / 2.0 - space::XXS).min(MAX_MEDALLION_RADIUS);
    medallion.paint(painter, direction.start_of(about, radius) - vec2(0.0, MEDALLION_LIFT), radius);
    fitted_heading(title, font_size::HEADING_L, palette.text)
        .line(detail, font_size::DETAIL, palette.soft_text)
        .show(ui, direction.skip(about, 2.0 * radius + space::L), Align2::LEFT_CENTER);

    if ui.interact(board_area, ui.id().with("board"), Sense::CLICK).clicked() {
        play.write_messages(ui);
    }
    let size = vec2(row.width(), row.height().min(MAX_BUTTON_HEIGHT));
    button_row_in(ui, Rect::from_center_size(row.center(), size), [play]);
}

fn suggested_game(state: &UiState) -> NextGame {
    let setup = &state.settings.new_game;
    let play = game_buttons::play(Msg::Play);
    let against = |who, rules, side: Side, play| NextGame {
        medallion: Medallion { who, side: Some(side.opponent()) },
        title: opponent_title(who).unwrap_or(Msg::Play),
        detail: names::rules(rules).beside(Msg::YouPlay { side }),
        play,
    };
    if let Some(it) = itinerary::title_encounter(state.session(), setup, &state.profile) {
        let play = if itinerary::is_newcomer(setup, &state.profile) {
            play.on_click(StartGame::Encounter(it))
        } else {
            game_buttons::open_encounter(state, play, it)
        };
        return against(Character::Opponent(it), it.stop().rules, it.side.opponent(), play);
    }
    let rules = setup.options_for(GameMode::AgainstComputer).rules;
    let strength = state.achievements().rating(rules.nearest_preset()).strength();
    let who =
        if setup.is_even_match { Character::Even(strength) } else { Character::Level(setup.level) };
    against(who, rules, setup.side, play.on_click(StartGame::Quick(GameMode::AgainstComputer)))
}

fn current_game(state: &UiState) -> NextGame {
    let session = state.session();
    let far = session.lone_human().unwrap_or(session.info().viewpoint).opponent();
    let medallion = Medallion::of_seat(session.seat(far), far);
    let title = session.opposing_character().and_then(opponent_title);
    let title = title.unwrap_or_else(|| names::pairing(&session.info().seats));
    let status = match session.game().outcome() {
        Some(_) if session.needs_sending() => Msg::StillToSend,
        Some(outcome) => caption::result_headline(session, outcome, None),
        None => Msg::MoveNumber {
            number: game_stats::move_number(session.game(), session.game().history().len()),
        },
    };
    let status = labels::match_points(session)
        .unwrap_or(rewards::describe_kind(session, &state.profile).beside(status));
    let detail = names::rules(session.game().start().rules()).beside(status);
    let play = game_buttons::play(Msg::Continue).opens(Page::Game);
    NextGame { medallion, title, detail, play }
}

fn opponent_title(who: Character) -> Option<Msg> {
    match who {
        Character::Person => None,
        Character::Level(level) => Some(Msg::Against { level }),
        Character::Even(_) => Some(Msg::EvenMatch),
        Character::Opponent(opponent) => Some(names::trade_and_place(opponent)),
    }
}

fn tiles(ui: &mut Ui, state: &UiState) {
    let tile = |button: Button, picture| button.picture_above(picture, 0.0);
    let today = platform::today();
    let achievements = state.achievements();
    let daily = script::daily_puzzle(today).map(|puzzle| {
        let picture = Picture::Streak(puzzle.start.start.into(), achievements.daily.streak(today));
        tile(game_buttons::daily(state), picture)
    });
    let reached = itinerary::reached_stop(state.session(), &state.profile);
    let place = names::of_stop(reached, AboutPart::Name);
    let journey = game_buttons::journey(state);
    let journey =
        if state.is_wide() { journey.detail(place) } else { journey.spoken_detail(place) };
    let tiles = [
        Some(tile(journey, Picture::Vignette(reached))),
        Some(tile(game_buttons::caravan(state), Picture::Caravan)),
        daily,
        Some(tile(game_buttons::new_game(state), Picture::Opponents)),
    ];
    let tiles = Vec::from_iter(tiles.into_iter().flatten());
    let place = state.ui_rect(state.layout.buttons);
    let columns = tile_columns(place.size(), tiles.len());
    let pitch = (place.height() + GAP) / (tiles.len() / columns) as f32;
    for (row, tiles) in tiles.chunks(columns).enumerate() {
        let corner = place.min + vec2(0.0, pitch * row as f32);
        let rect = Rect::from_min_size(corner, vec2(place.width(), pitch - GAP));
        button_row_in(ui, rect, tiles.to_vec());
    }
}

/// The number of columns that fills every row and gives the largest pictures.
fn tile_columns(area: Vec2, count: usize) -> usize {
    let picture_size = |columns: usize| {
        (area.x / columns as f32).min(TILE_ASPECT * area.y / (count / columns) as f32)
    };
    let even = (1..=count).filter(|&columns| count.is_multiple_of(columns));
    even.max_by(|&a, &b| picture_size(a).total_cmp(&picture_size(b))).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_or_four_tiles_fill_a_phones_row_and_a_desktops_column() {
        assert_eq!([3, 4].map(|count| tile_columns(vec2(344.0, 104.0), count)), [3, 4]);
        assert_eq!([3, 4].map(|count| tile_columns(vec2(410.0, 480.0), count)), [1, 2]);
    }
}
