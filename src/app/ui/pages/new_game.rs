//! Choosing an opponent and a game. The other options are collapsed.

use super::parts::body::{available_height, scrolling};
use super::parts::clock_and_match::{choose_clock, choose_match};
use super::parts::seat_options::{
    choose_assist, choose_level, choose_name, choose_own_name, choose_seating, choose_undo,
};
use super::parts::{frame::PageFrame, house_rules::choose_house_rules};
use crate::app::ui::prelude::*;
use crate::game::{GameMode, GameOptions, GameSetup};
use crate::record::{MatchGoal, TimeControl};
use crate::rules::{BySide, RuleSet};

const CAPTIONS_FROM_HEIGHT: f32 = 620.0;
const FOUR_COLUMNS_FROM: f32 = 300.0;

pub fn show(ui: &Ui, state: &UiState, before: &GameSetup) {
    PageFrame::new(Msg::NewGame, page_width::XXL).show(ui, state, |ui| contents(ui, state, before));
}

fn contents(ui: &mut Ui, state: &UiState, before: &GameSetup) {
    let mut choices = Box::new(before.clone());
    scrolling(ui, BUTTON_ROW, |ui| {
        // On a small screen, captions would push the games out of view.
        let has_captions =
            available_height(ui, BUTTON_ROW) > CAPTIONS_FROM_HEIGHT * text_scale(ui.ctx());
        if has_captions {
            caption(ui, Msg::Opponent);
        }
        choose_opponent(ui, state, &mut choices);
        if has_captions {
            caption(ui, Msg::Game);
        }
        choose_preset(ui, &mut choices.options_mut().rules);
        if choices.mode == GameMode::TwoHumans {
            choose_clock(ui, &mut choices.options_mut().clock);
        }
        collapsible(ui, Msg::MoreOptions, options_summary(&choices), |ui| {
            more_options(ui, &mut choices)
        });
    });
    carry_over_game(&state.settings.new_game, before.mode, &mut choices);
    if button(Msg::Start).icon(Icon::Play).primary().clicked(ui) {
        ui.write_message(StartGame::New(choices));
    } else if *choices != *before {
        ui.write_message(Navigate::Open(Page::NewGame(choices)));
    }
}

/// Rules are remembered for each kind of opponent. A game picked on this page stays picked when the
/// opponent changes, and is not saved for the previous kind.
fn carry_over_game(saved: &GameSetup, left: GameMode, choices: &mut GameSetup) {
    let picked = choices.options_for(left).rules;
    let usual = saved.options_for(left).rules;
    if choices.mode != left && picked != usual {
        choices.options[left as usize].rules = usual;
        choices.options_mut().rules = picked;
    }
}

fn choose_opponent(ui: &mut Ui, state: &UiState, choices: &mut GameSetup) {
    let opponents = [
        (Msg::Computer, (GameMode::AgainstComputer, false)),
        (Msg::EvenMatch, (GameMode::AgainstComputer, true)),
        (Msg::AFriend, (GameMode::TwoHumans, choices.is_even_match)),
        (Msg::ByLink, (GameMode::ByLink, choices.is_even_match)),
    ];
    let chosen = (choices.mode, choices.is_even_match);
    let options = opponents.map(|(name, it)| (button(name).selected(it == chosen), it));
    let columns =
        if ui.available_width() / text_scale(ui.ctx()) < FOUR_COLUMNS_FROM { 2 } else { 4 };
    (choices.mode, choices.is_even_match) = choice_grid(ui, columns, &options).unwrap_or(chosen);
    match choices.mode {
        GameMode::AgainstComputer if choices.is_even_match => {
            let preset = choices.options().rules.nearest_preset();
            let achievements = state.achievements();
            rating_graph(ui, achievements.ratings(preset));
            let rating = achievements.rating(preset);
            let strength = rating.strength();
            let rating = rating.points();
            note(
                ui,
                Msg::EvenMatchDetail { rules: names::preset(preset).into(), rating, strength },
            );
        }
        GameMode::AgainstComputer => choose_level(ui, state, &mut choices.level),
        GameMode::TwoComputers => {
            for side in Side::BOTH {
                caption(ui, names::side(side));
                choose_level(ui, state, &mut choices.watched_levels[side]);
            }
        }
        GameMode::ByLink => {
            note(ui, Msg::ByLinkDetail);
            choose_own_name(ui, &mut choices.by_link.name);
        }
        GameMode::TwoHumans => {
            row(ui, &[1.0; 2], |ui, cell| {
                choose_name(ui, Side::BOTH[cell], &mut choices.names[Side::BOTH[cell]]);
            });
            choose_seating(ui, state);
        }
    }
}

fn choose_preset(ui: &mut Ui, rules: &mut RuleSet) {
    if let Some(preset) = preset_cards(ui, rules.nearest_preset()) {
        *rules = preset.rules();
    }
    note(ui, rules.preset().map_or_else(|| names::rules(*rules), names::preset_summary));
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

fn more_options(ui: &mut Ui, choices: &mut GameSetup) {
    let sides = Side::BOTH.map(|it| (it, names::side(it)));
    match choices.mode {
        GameMode::AgainstComputer => radio_row(ui, Msg::YourSide, &mut choices.side, &sides),
        GameMode::ByLink => radio_row(ui, Msg::YourSide, &mut choices.by_link.side, &sides),
        GameMode::TwoHumans | GameMode::TwoComputers => {}
    }
    let is_for_two = choices.mode == GameMode::TwoHumans;
    if choices.mode != GameMode::ByLink {
        if !is_for_two {
            choose_clock(ui, &mut choices.options_mut().clock);
        }
        choose_match(ui, &mut choices.options_mut().goal);
    }
    if is_for_two {
        choose_odds(ui, &mut choices.odds);
        choose_undo(ui, &mut choices.asks_before_undo);
    }
    choose_assist(ui, &mut choices.options_mut().assist);
    ui.separator();
    collapsible(ui, Msg::HouseRules, Msg::HouseRulesDetail, |ui| {
        choose_house_rules(ui, &mut choices.options_mut().rules)
    });
    ui.separator();
    let watching = choices.mode == GameMode::TwoComputers;
    if button(Msg::TwoComputers).selected(watching).clicked(ui) {
        choices.mode = if watching { GameMode::AgainstComputer } else { GameMode::TwoComputers };
    }
}

/// Summarises the collapsed options, so that none of them surprises the player.
fn options_summary(choices: &GameSetup) -> Msg {
    if choices.mode == GameMode::ByLink {
        return Msg::YouPlay { side: choices.by_link.side };
    }
    let GameOptions { clock, goal, .. } = choices.options();
    let clock = clock.map_or(Msg::WithoutClock, |TimeControl { minutes, increment }| {
        Msg::TimeControl { minutes, increment }
    });
    let side = choices.side;
    let giver = Side::BOTH.into_iter().find(|&side| choices.odds[side] > 0);
    let is_for_two = choices.mode == GameMode::TwoHumans;
    let parts = [
        (choices.mode == GameMode::AgainstComputer).then_some(Msg::YouPlay { side }),
        if is_for_two { giver.map(|side| Msg::GivesOdds { side }) } else { None },
        goal.map(|goal| match goal {
            MatchGoal::BestOf(count) => Msg::BestOf.then(Msg::GameCount { count }),
            MatchGoal::FirstTo(count) => Msg::FirstTo.then(Msg::PointCount { count }),
        }),
        (!is_for_two).then_some(clock),
    ];
    parts.into_iter().flatten().reduce(Msg::beside).unwrap_or(Msg::OneGame)
}
