//! The Caravan's runs: today's, a free one, and any that were left unfinished.

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::shared::CaravanCommand;
use crate::app::ui::prelude::*;
use crate::caravan::{self, STAGES, pay};
use crate::journey::Character;
use crate::platform;
use crate::progress::StoredRun;
use crate::record::RunSeed;
use crate::view::caravan_text;

const PICTURE_SIZE: f32 = 76.0;
const CHAMPION_SIZE: f32 = 56.0;
/// The older ones are listed once these have been played.
const MAX_UNFINISHED: usize = 2;

pub fn show(ui: &Ui, state: &UiState, grade: u8) {
    PageFrame::new(Msg::Caravan, page_width::L)
        .show(ui, state, |ui| scrolling(ui, 0.0, |ui| contents(ui, state, grade)));
}

fn contents(ui: &mut Ui, state: &UiState, grade: u8) {
    let caravans = state.profile.caravans();
    let today = platform::today();
    introduction(ui);

    let seed = RunSeed::of_day(today);
    let first_try = caravans.first(seed);
    let todays = match first_try {
        Some(stored) => resume(state, Msg::TodaysRun, stored),
        None => begin(Msg::TodaysRun, Msg::OneTryToday, seed),
    };
    let is_done = first_try.is_some_and(|it| caravans.result(it).is_some());
    if is_done { todays.ticked(true) } else { todays.primary() }.show(ui);

    let mut others = caravans.unfinished();
    others.retain(|it| first_try.is_none_or(|first| first.id != it.id));
    // A run that an update has stopped is listed until another is begun.
    let is_listed = |it: &&StoredRun| it.run.is_some() || caravans.is_newest(it);
    for stored in others.into_iter().filter(is_listed).take(MAX_UNFINISHED) {
        resume(state, caravan_text::run_name(stored.id.seed), stored).show(ui);
    }

    let free = begin(Msg::FreeRun, Msg::NewRoads, caravans.free_seed(today, grade));
    if is_done { free.primary() } else { free }.show(ui);
    choose_grade(ui, state, grade);
}

fn introduction(ui: &mut Ui) {
    let palette = palette(ui);
    let direction = ReadingDirection::of(ui);
    let row = allocate_row(ui, PICTURE_SIZE * text_scale(ui));
    let (picture, words) = direction.split(row, PICTURE_SIZE);
    Picture::Caravan.paint(ui, picture);
    let text = fitted_line(Msg::CaravanIntro, font_size::PARAGRAPH, palette.text);
    text.show(ui, direction.skip(words, space::XL), Align2::LEFT_CENTER);
    let [one, two, three] = [1, 2, 3].map(pay::for_chain);
    note(ui, Msg::CaravanPay { one, two, three });
}

fn begin(label: Msg, detail: Msg, seed: RunSeed) -> Button {
    with_champion(button(label).detail(detail), seed).on_click(CaravanCommand::Open(seed))
}

fn resume(state: &UiState, label: Msg, stored: &StoredRun) -> Button {
    let score = Msg::RunScore { score: stored.score as usize };
    let resume = button(label).on_click(CaravanCommand::Continue(stored.id));
    let Some(run) = &stored.run else {
        return resume.detail(score).picture_beside(Picture::Caravan, CHAMPION_SIZE);
    };
    let standing = match stored.result() {
        Some(_) => Msg::WonOf { wins: run.wins(), count: STAGES }.beside(score),
        None if state.setting_up.0 == Some(stored.id) => Msg::SettingOut,
        None => Msg::Continue.beside(caravan_text::stage(run.wins())).beside(score),
    };
    with_champion(resume.detail(standing), stored.id.seed)
}

fn with_champion(button: Button, seed: RunSeed) -> Button {
    let champion = caravan::champion(seed);
    let emblem = Picture::Medallion(Medallion::of(Character::Opponent(champion.opponent())));
    button.detail(caravan_text::champion(champion)).picture_beside(emblem, CHAMPION_SIZE)
}

fn choose_grade(ui: &mut Ui, state: &UiState, before: u8) {
    let caravans = state.profile.caravans();
    let highest = caravans.highest_open_grade();
    let mut grade = before;
    if highest > 1 {
        let names = [Msg::EasierGrade, Msg::HarderGrade];
        stepper(ui, &mut grade, 1..=highest, |grade| Msg::Grade { grade }, names);
    }
    let count = caravans.best_score(grade);
    let terms = (grade > 1 || highest == 1).then_some(Msg::GradeTerms { grade });
    let best = (count > 0).then_some(Msg::BestScore { grade, count });
    ui.vertical_centered(|ui| terms.into_iter().chain(best).for_each(|text| note(ui, text)));
    if grade != before {
        ui.write_message(Navigate::Open(Page::Caravan(grade)));
    }
}
