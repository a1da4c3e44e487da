//! Choosing an opponent and a game. The other options are collapsed.

use super::parts::body::{available_height, scrolling};
use super::parts::clock_and_match::{choose_clock, choose_match};
use super::parts::seat_options::{
    choose_assist, choose_level, choose_name, choose_own_name, choose_seating, choose_undo,
};
use super::parts::{frame::PageFrame, house_rules::choose_house_rules};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::game::{GameMode, GameOptions, GameSetup, openings};
use crate::record::{MatchGoal, TimeControl};
use crate::rules::{BySide, RuleSet};

const CAPTIONS_FROM_HEIGHT: f32 = 620.0;
const FOUR_COLUMNS_FROM: f32 = 300.0;
const PAGE_WIDTH: f32 = 1000.0;
/// On a wider page, the games are beside the other choices.
const TWO_PANES_FROM: f32 = 860.0;
/// The two panes, and a gutter between them.
const PANE_WEIGHTS: [f32; 3] = [1.0, 0.02, 1.4];

pub fn show(ui: &Ui, state: &UiState, before: &GameSetup) {
    PageFrame::new(Msg::NewGame, PAGE_WIDTH).show(ui, state, |ui| contents(ui, state, before));
}

fn contents(ui: &mut Ui, state: &UiState, before: &GameSetup) {
    let mut setup = Box::new(before.clone());
    scrolling(ui, BUTTON_ROW, |ui| {
        let has_two_panes = ui.available_width() > TWO_PANES_FROM;
        // On a small screen, captions would push the games out of view.
        let is_high = available_height(ui, BUTTON_ROW) > CAPTIONS_FROM_HEIGHT * text_scale(ui);
        let caption = |ui: &mut Ui, text| {
            if has_two_panes || is_high {
                section_label(ui, text);
            }
        };
        let games = |ui: &mut Ui, setup: &mut GameSetup| {
            caption(ui, Msg::Game);
            choose_preset(ui, &mut setup.options_mut().rules);
        };
        let main_pane = |ui: &mut Ui, setup: &mut GameSetup| {
            caption(ui, Msg::Opponent);
            choose_opponent(ui, state, setup);
            if !has_two_panes {
                games(ui, setup);
            }
            if setup.mode == GameMode::TwoHumans {
                choose_seating(ui, state);
                choose_clock(ui, &mut setup.options_mut().clock);
            }
            collapsible(ui, Msg::MoreOptions, options_summary(setup), |ui| more_options(ui, setup));
        };
        if has_two_panes {
            row(ui, &PANE_WEIGHTS, |ui, cell| match cell {
                0 => main_pane(ui, &mut setup),
                1 => {}
                _ => games(ui, &mut setup),
            });
        } else {
            main_pane(ui, &mut setup);
        }
    });
    carry_over_game(&state.settings.new_game, before.mode, &mut setup);
    if game_buttons::play(Msg::Start).clicked(ui) {
        ui.write_message(StartGame::New(setup));
    } else if *setup != *before {
        ui.write_message(Navigate::Open(Page::NewGame(setup)));
    }
}

/// Rules are remembered for each kind of opponent. A game picked on this page stays picked when the
/// opponent changes, and is not saved for the previous kind.
fn carry_over_game(saved: &GameSetup, left: GameMode, setup: &mut GameSetup) {
    let picked = setup.options_for(left).rules;
    let usual = saved.options_for(left).rules;
    if setup.mode != left && picked != usual {
        setup.options[left as usize].rules = usual;
        setup.options_mut().rules = picked;
    }
}

fn choose_opponent(ui: &mut Ui, state: &UiState, setup: &mut GameSetup) {
    let opponents = [
        (Msg::Computer, (GameMode::AgainstComputer, false)),
        (Msg::EvenMatch, (GameMode::AgainstComputer, true)),
        (Msg::TwoPlayers, (GameMode::TwoHumans, setup.is_even_match)),
        (Msg::ByLink, (GameMode::ByLink, setup.is_even_match)),
    ];
    let chosen = (setup.mode, setup.is_even_match);
    let options = opponents.map(|(name, it)| (button(name).selected(it == chosen), it));
    let columns = if ui.available_width() / text_scale(ui) < FOUR_COLUMNS_FROM { 2 } else { 4 };
    (setup.mode, setup.is_even_match) = choice_grid(ui, columns, &options).unwrap_or(chosen);
    match setup.mode {
        GameMode::AgainstComputer if setup.is_even_match => {
            let preset = setup.options().rules.nearest_preset();
            let achievements = state.achievements();
            rating_graph(ui, achievements.ratings(preset));
            let rating = achievements.rating(preset);
            let strength = rating.strength();
            let rating = rating.points();
            let rules = names::preset(preset).into();
            note(ui, Msg::EvenMatchDetail { rules, rating, strength });
        }
        GameMode::AgainstComputer => choose_level(ui, state, &mut setup.level),
        GameMode::TwoComputers => {
            for side in Side::BOTH {
                section_label(ui, names::side(side));
                choose_level(ui, state, &mut setup.watched_levels[side]);
            }
        }
        GameMode::ByLink => {
            note(ui, Msg::ByLinkDetail);
            choose_own_name(ui, &mut setup.by_link.name);
        }
        GameMode::TwoHumans => {
            section_label(ui, Msg::Players);
            row(ui, &[1.0; 2], |ui, cell| {
                choose_name(ui, Side::BOTH[cell], &mut setup.names[Side::BOTH[cell]]);
            });
        }
    }
}

fn choose_preset(ui: &mut Ui, rules: &mut RuleSet) {
    if let Some(preset) = preset_cards(ui, rules.nearest_preset()) {
        *rules = preset.rules();
    }
    note(ui, rules.preset().map_or_else(|| names::rules(*rules), names::preset_summary));
}

fn choose_opening(ui: &mut Ui, setup: &mut GameSetup) {
    let options = [(false, Msg::UsualStart), (true, Msg::VariedOpening)];
    radio_row(ui, Msg::Opening, &mut setup.options_mut().has_varied_opening, &options);
    let detail = if !setup.options().has_varied_opening || setup.varies_opening() {
        Msg::VariedOpeningDetail
    } else if openings::has_opening(setup.options().rules) {
        Msg::NoOpeningWithOdds
    } else {
        Msg::NoOpeningForRules
    };
    note(ui, detail);
}

fn choose_odds(ui: &mut Ui, odds: &mut BySide<u8>) {
    let mut giver = Side::BOTH.into_iter().find(|&side| odds[side] > 0);
    let mut men = giver.map_or(1, |side| odds[side]);
    let [white, black] = Side::BOTH.map(|side| (Some(side), Msg::Gives { side }));
    radio_row(ui, Msg::Odds, &mut giver, &[(None, Msg::NoOdds), white, black]);
    if let Some(side) = giver {
        let counts = [1, 2, 3].map(|count| (count, Msg::MenGiven { count }));
        radio_row(ui, Msg::StartsWithout { side }, &mut men, &counts);
    }
    *odds = BySide::from_fn(|side| if giver == Some(side) { men } else { 0 });
}

fn more_options(ui: &mut Ui, setup: &mut GameSetup) {
    let sides = Side::BOTH.map(|it| (it, names::side(it)));
    match setup.mode {
        GameMode::AgainstComputer => radio_row(ui, Msg::YourSide, &mut setup.side, &sides),
        GameMode::ByLink => radio_row(ui, Msg::YourSide, &mut setup.by_link.side, &sides),
        GameMode::TwoHumans | GameMode::TwoComputers => {}
    }
    let is_for_two = setup.mode == GameMode::TwoHumans;
    if setup.mode != GameMode::ByLink {
        if !is_for_two {
            choose_clock(ui, &mut setup.options_mut().clock);
        }
        choose_match(ui, &mut setup.options_mut().goal);
        choose_opening(ui, setup);
    }
    if is_for_two {
        choose_odds(ui, &mut setup.odds);
        choose_undo(ui, &mut setup.asks_before_undo);
    }
    choose_assist(ui, &mut setup.options_mut().assist);
    ui.separator();
    collapsible(ui, Msg::HouseRules, Msg::HouseRulesDetail, |ui| {
        choose_house_rules(ui, &mut setup.options_mut().rules)
    });
    ui.separator();
    let watching = setup.mode == GameMode::TwoComputers;
    if button(Msg::TwoComputers).selected(watching).clicked(ui) {
        setup.mode = if watching { GameMode::AgainstComputer } else { GameMode::TwoComputers };
    }
}

/// Summarises the collapsed options, so that none of them surprises the player.
fn options_summary(setup: &GameSetup) -> Msg {
    if setup.mode == GameMode::ByLink {
        return Msg::YouPlay { side: setup.by_link.side };
    }
    let GameOptions { clock, goal, .. } = setup.options();
    let clock = clock.map_or(Msg::WithoutClock, |TimeControl { minutes, increment }| {
        Msg::TimeControl { minutes, increment }
    });
    let side = setup.side;
    let giver = Side::BOTH.into_iter().find(|&side| setup.odds[side] > 0);
    let is_for_two = setup.mode == GameMode::TwoHumans;
    let parts = [
        (setup.mode == GameMode::AgainstComputer).then_some(Msg::YouPlay { side }),
        if is_for_two { giver.map(|side| Msg::GivesOdds { side }) } else { None },
        goal.map(|goal| match goal {
            MatchGoal::BestOf(count) => Msg::BestOf.then(Msg::GameCount { count }),
            MatchGoal::FirstTo(count) => Msg::FirstTo.then(Msg::PointCount { count }),
        }),
        setup.varies_opening().then_some(Msg::VariedOpening),
        (!is_for_two).then_some(clock),
    ];
    parts.into_iter().flatten().reduce(Msg::beside).unwrap_or(Msg::OneGame)
}
