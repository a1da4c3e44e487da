//! The player's ratings, and results against each level.

use crate::app::ui::prelude::*;
use crate::game::GameMode;
use crate::journey::Character;
use crate::progress::ResultCounts;
use crate::record::Level;
use crate::rules::Preset;
use crate::view::house_rules;

const ROW_HEIGHT: f32 = 56.0;
const MEDALLION_RADIUS: f32 = 24.0;
const BAR_HEIGHT: f32 = 8.0;

pub fn show(ui: &mut Ui, state: &UiState) {
    suggest(ui, state);
    let rows = state.profile.statistics();
    for &preset in Preset::ALL.iter().filter(|&&it| !state.achievements().ratings(it).is_empty()) {
        rating(ui, state, preset);
        let mut heading = preset.rules();
        for &(rules, level, tally) in rows.iter().filter(|row| row.0.nearest_preset() == preset) {
            if std::mem::replace(&mut heading, rules) != rules {
                section_label(ui, names::rules(rules));
                house_rules::describe(rules).into_iter().for_each(|changes| note(ui, changes));
            }
            level_results(ui, level, tally);
        }
    }
    note(ui, Msg::WhatIsCounted);
}

fn rating(ui: &mut Ui, state: &UiState, preset: Preset) {
    let history = state.achievements().ratings(preset);
    let rating = state.achievements().rating(preset);
    section_label(ui, names::preset(preset).beside(Msg::Rating { rating: rating.points() }));
    note(ui, Msg::RatingDetail { games: history.len(), strength: rating.strength() });
    rating_graph(ui, history);
    note(ui, results(state.achievements().tally(preset)));
    button_row(ui, [button(Msg::EvenMatch).on_click(StartGame::EvenMatch(preset))]);
}

/// One level's medallion, with the results against that level as text and as a bar.
fn level_results(ui: &mut Ui, level: Level, tally: ResultCounts) {
    let palette = palette(ui);
    let height = ROW_HEIGHT * text_scale(ui);
    let rect = allocate_row(ui, height);
    let medallion = Medallion::of(Character::Level(level));
    let direction = ReadingDirection::of(ui);
    medallion.paint(ui.painter(), direction.start_of(rect, MEDALLION_RADIUS), MEDALLION_RADIUS);
    let rest = direction.skip(rect, 2.0 * MEDALLION_RADIUS + GAP);
    let (words, bar) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
    let ResultCounts { won, drawn, lost } = tally;
    fitted_heading(Msg::LevelName { level }, font_size::HEADING_S, palette.text)
        .line(results(tally), font_size::DETAIL, palette.soft_text)
        .show(ui, words, Align2::LEFT_CENTER);
    let mut left = bar.left();
    for (count, colour) in
        [(won, palette.accent), (drawn, palette.soft_text), (lost, palette.border)]
    {
        let width = bar.width() * count as f32 / (won + drawn + lost).max(1) as f32;
        let share = Rect::from_x_y_ranges(left..=left + width, bar.y_range());
        ui.painter().rect_filled(direction.place(share, bar), corner_radius::BAR, colour);
        left += width;
    }
}

fn results(ResultCounts { won, drawn, lost }: ResultCounts) -> Msg {
    Msg::Results { won: won as usize, drawn: drawn as usize, lost: lost as usize }
}

fn suggest(ui: &mut Ui, state: &UiState) {
    let mut settings = state.settings.clone();
    let level = settings.new_game.level;
    let rules = settings.new_game.options_for(GameMode::AgainstComputer).rules;
    let Some(better) = state.profile.suggested_level(rules, level) else { return };
    let reason =
        if better > level { Msg::BeenWinning { level } } else { Msg::BeenLosing { level } };
    label(ui, &reason, palette(ui).text);
    (settings.new_game.level, settings.new_game.is_even_match) = (better, false);
    let switch = button(Msg::SwitchToLevel { level: better }).primary();
    button_row(ui, [switch.on_click(ChangeSettings(settings))]);
}
