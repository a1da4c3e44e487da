//! A run of the Caravan: how it stands, and the gift or the road to choose.

use super::parts::{body::scrolling, frame::PageFrame, run_result};
use crate::app::shared::CaravanCommand;
use crate::app::ui::{game_buttons, prelude::*};
use crate::caravan::{Gift, PLAYER, Run, RunPhase, RunStep, STAGES, content};
use crate::record::RunId;
use crate::rules::Piece;
use crate::view::caravan_text;

const BAND_HEIGHT: f32 = 26.0;
const GIFT_SIZE: f32 = 56.0;
const HELD_GIFT_SIZE: f32 = 36.0;
const ROAD_SIZE: f32 = 84.0;

pub fn show(ui: &Ui, state: &UiState, id: RunId) {
    let caravans = state.profile.caravans();
    let Some(stored) = caravans.get(id) else { return ui.write_message(Navigate::Back) };
    if let Some(result) = caravans.result(stored) {
        return run_result::show(ui, state, stored, result);
    }
    let Some(run) = &stored.run else { return };
    let title = match run.phase() {
        RunPhase::ChoosingGift => Msg::ChooseGift,
        RunPhase::Shopping => Msg::Market,
        RunPhase::ChoosingRoad => Msg::ChooseRoad,
        _ => Msg::YourCaravan,
    };
    PageFrame::new(title, page_width::L).show(ui, state, |ui| contents(ui, state, id, run));
}

fn contents(ui: &mut Ui, state: &UiState, id: RunId, run: &Run) {
    let is_choosing = run.next_roads().is_some();
    let next = match run.phase() {
        RunPhase::ChoosingGift | RunPhase::ChoosingRoad => None,
        RunPhase::Shopping => Some(
            button(Msg::ChooseRoad)
                .primary()
                .on_click(CaravanCommand::Choose(id, RunStep::LeaveMarket)),
        ),
        _ => Some(go_on(state, id, run)),
    };
    scrolling(ui, if next.is_some() { BUTTON_ROW } else { 0.0 }, |ui| {
        run_track(ui, run);
        band(ui, run);
        // Each choice has ids of its own, so that the focus does not stay on the one that follows.
        ui.push_id(std::mem::discriminant(&run.phase()), |ui| match run.phase() {
            RunPhase::ChoosingGift => gifts(ui, id, run),
            RunPhase::Shopping => market(ui, id, run),
            RunPhase::ChoosingRoad => roads(ui, id, run),
            _ => held_gifts(ui, run),
        });
        if run.phase() == RunPhase::Shopping {
            note(ui, Msg::MarketTerms { count: content().min_men });
        } else {
            let arrivals = Msg::ArrivalsPay { count: content().survivor_pay };
            let is_near = run.wins() + 2 >= STAGES;
            let champion = caravan_text::champion(run.champion());
            note(ui, if is_near { champion.then(arrivals) } else { champion });
        }
        let count = run.gifts().iter().count();
        if is_choosing && count > 0 {
            collapsible(ui, Msg::YourGifts, Msg::verbatim(count), |ui| held_gifts(ui, run));
        }
    });
    if let Some(next) = next {
        button_row(ui, [next]);
    }
}

fn go_on(state: &UiState, id: RunId, run: &Run) -> Button {
    let on_board = state.session().skirmish().map(|it| (it.run, it.stage));
    if state.setting_up.0 == Some(id) {
        button(Msg::SettingOut).enabled(false)
    } else if run.current().is_some_and(|it| on_board == Some((id, it.terms.stage))) {
        game_buttons::play(Msg::Continue).opens(Page::Game)
    } else {
        game_buttons::play(Msg::Continue).on_click(CaravanCommand::Continue(id))
    }
}

fn band(ui: &mut Ui, run: &Run) {
    let playing = run.current();
    let (men, kings) = match playing.map(|it| it.game.position()) {
        Some(position) => {
            let pieces = position.pieces(PLAYER);
            (pieces.len(), (pieces & position.kings()).len())
        }
        None => (run.men(), run.gifts().total(|it| it.kings)),
    };
    let rect = allocate_row(ui, BAND_HEIGHT);
    paint_band(ui, rect, men, kings);
    let score = Msg::RunScore { score: run.score() as usize };
    let wallet = Msg::ToSpend { count: run.market().wallet };
    let facts = Msg::BandSize { count: men }.beside(score);
    let facts = if playing.is_some() { facts } else { facts.beside(wallet) };
    ui.vertical_centered(|ui| label(ui, &facts, palette(ui).text));
}

fn gifts(ui: &mut Ui, id: RunId, run: &Run) {
    for gift in &run.market().gifts {
        let choose = CaravanCommand::Choose(id, RunStep::Gift(gift.id.clone()));
        gift_row(gift, GIFT_SIZE).on_click(choose).show(ui);
    }
}

fn market(ui: &mut Ui, id: RunId, run: &Run) {
    let market = run.market();
    let for_sale = |row: Button, price: u32, step| {
        let row = row.detail(Msg::Price { count: price });
        if price <= market.wallet {
            row.on_click(CaravanCommand::Choose(id, step))
        } else {
            row.unavailable()
        }
    };
    let hire =
        button(Msg::HireMan).picture_beside(Picture::Piece(Piece::man(PLAYER)), HELD_GIFT_SIZE);
    match run.man_price() {
        Some(price) => for_sale(hire, price, RunStep::Hire).show(ui),
        None => hire.detail(Msg::BandIsFull).unavailable().show(ui),
    }
    for gift in &market.gifts {
        let step = RunStep::Gift(gift.id.clone());
        for_sale(gift_row(gift, HELD_GIFT_SIZE), market.gift_price(), step).show(ui);
    }
}

fn held_gifts(ui: &mut Ui, run: &Run) {
    for gift in run.gifts().iter() {
        gift_row(gift, HELD_GIFT_SIZE).unavailable().show(ui);
    }
}

fn gift_row(gift: &'static Gift, size: f32) -> Button {
    let [name, text] = [AboutPart::Name, AboutPart::Text].map(|it| caravan_text::of_gift(gift, it));
    button(name).detail(text).picture_beside(Picture::Gift(gift), size)
}

fn roads(ui: &mut Ui, id: RunId, run: &Run) {
    for (index, terms) in run.next_roads().into_iter().flatten().enumerate() {
        let road = terms.road;
        let details = caravan_text::road(&terms, run.gifts());
        (details.into_iter().fold(button(Msg::Danger { danger: road.danger }), Button::detail))
            .spoken_detail(names::of_opponent(road.skirmish.opponent(), AboutPart::Name))
            .picture_beside(Picture::Road(road), ROAD_SIZE)
            .on_click(CaravanCommand::Choose(id, RunStep::Road(index)))
            .show(ui);
    }
}
