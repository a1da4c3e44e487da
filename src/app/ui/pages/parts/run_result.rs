//! The end of a run of the Caravan: the road taken, the score, and sharing them.

use super::{
    body::scrolling,
    delivery::{choose_address, delivery_message},
    frame::PageFrame,
};
use crate::app::shared::{CaravanCommand, SendText};
use crate::app::ui::prelude::*;
use crate::caravan::{Run, RunEnding, STAGES};
use crate::platform::{self, sharing};
use crate::progress::{RunResult, StoredRun};
use crate::record::RunSeed;
use crate::transfer::SharePayload;
use crate::view::caravan_text;

const SCORE_HEIGHT: f32 = 76.0;
const SCORE_FONT_SIZE: f32 = 38.0;
const GIFT_SIZE: f32 = 40.0;

pub fn show(ui: &Ui, state: &UiState, stored: &StoredRun, result: RunResult) {
    let title = match result.ending {
        RunEnding::Finished => Msg::RunFinished,
        RunEnding::Lost => Msg::RunLost,
        RunEnding::NoFairStart | RunEnding::Outdated => Msg::RunStopped,
    };
    PageFrame::new(title, page_width::L).show(ui, state, |ui| contents(ui, state, stored, result));
}

fn contents(ui: &mut Ui, state: &UiState, stored: &StoredRun, result: RunResult) {
    let seed = stored.id.seed;
    let caravans = state.profile.caravans();
    let best = caravans.best_score(seed.grade);
    let palette = palette(ui);
    scrolling(ui, 2.0 * BUTTON_ROW, |ui| {
        let standing = if result.score >= best && best > 0 {
            Msg::NewBestScore { grade: seed.grade }
        } else {
            Msg::BestScore { grade: seed.grade, count: best }
        };
        let rect = allocate_row(ui, SCORE_HEIGHT * text_scale(ui));
        fitted_heading(Msg::Coins { count: result.score }, SCORE_FONT_SIZE, palette.accent)
            .line(standing, font_size::PARAGRAPH, palette.text)
            .show(ui, rect, Align2::CENTER_CENTER);
        if let Some(run) = &stored.run {
            run_track(ui, run);
            gifts(ui, run);
        }
        ui.vertical_centered(|ui| {
            if let Some(run) = &stored.run {
                let wins = Msg::WonOf { wins: run.wins(), count: STAGES };
                label(
                    ui,
                    &wins.beside(Msg::LongestChain { count: run.best_chain() }),
                    palette.text,
                );
            }
            for text in consequences(state, result) {
                label(ui, &text, palette.accent);
            }
            note(ui, delivery_message(state).unwrap_or(caravan_text::run_name(seed)));
        });
        if state.last_share.0.is_some() {
            choose_address(ui, state);
        }
    });
    let lines = caravan_text::shared_lines(seed, stored.run.as_ref(), result.score, best);
    let share = if sharing::has_share_sheet() { Msg::ShareResult } else { Msg::CopyResult };
    let share = button(share).icon(Icon::Share).on_click(SendText(SharePayload::Run(lines, seed)));
    button_row(ui, [button(Msg::SameRoadsAgain).on_click(CaravanCommand::Retry(stored.id)), share]);
    let grade = (seed.grade + u8::from(result.ending == RunEnding::Finished))
        .min(caravans.highest_open_grade());
    button_row(ui, [button(Msg::NewRun).primary().opens(Page::Caravan(grade))]);
}

fn gifts(ui: &mut Ui, run: &Run) {
    let count = run.gifts().iter().count();
    if count == 0 {
        return;
    }
    let row = allocate_row(ui, GIFT_SIZE);
    let pitch = (row.width() / count as f32).min(GIFT_SIZE + space::XS);
    let centres = ReadingDirection::of(ui).row(row.center(), pitch, count);
    for (gift, centre) in run.gifts().iter().zip(centres) {
        let rect = Rect::from_center_size(centre, Vec2::splat(pitch - space::XS));
        paint_gift(ui.painter(), rect, gift);
        describe_picture(ui, rect, &caravan_text::of_gift(gift, AboutPart::Name));
    }
}

/// Why the run has stopped, what it has opened, and what it counts for.
fn consequences(state: &UiState, result: RunResult) -> Vec<Msg> {
    let seed = result.run.seed;
    let ending = match result.ending {
        RunEnding::Outdated => Some(Msg::RunOutdated),
        RunEnding::NoFairStart => Some(Msg::RunHasNoFairStart),
        RunEnding::Finished if seed.grade < RunSeed::LAST_GRADE => {
            Some(Msg::GradeOpened { grade: seed.grade + 1 })
        }
        _ => None,
    };
    let streak =
        result.day().map(|day| Msg::Streak { days: state.achievements().daily.streak(day) });
    let is_retry = seed == RunSeed::of_day(platform::today()) && result.run.attempt > 0;
    ending.into_iter().chain(streak).chain(is_retry.then_some(Msg::NotTheDaysTry)).collect()
}
