//! What the game's screen adds in a skirmish of the Caravan: its buttons, and the pay for a capture.

use bevy_egui::egui::emath::easing;

use crate::app::shared::CaravanCommand;
use crate::app::ui::{game_buttons, prelude::*};
use crate::caravan::{PLAYER, Phase, Run, Skirmish, pay};
use crate::record::{GameId, SkirmishInfo};
use crate::view::caravan_text;

const PAY_SECONDS: f32 = 1.8;
/// The pay fades during this last part of its time.
const FADE_SHARE: f32 = 0.25;
const PAY_RISE: f32 = 26.0;
const PAY_HEIGHT: f32 = 34.0;
/// The tag is this much higher for each further jump of a chain, up to `MAX_PAY_HEIGHT`.
const HEIGHT_PER_JUMP: f32 = 6.0;
const MAX_PAY_HEIGHT: f32 = 52.0;
/// Of the tag's height.
const DIGIT_WIDTH: f32 = 0.42;
const PAY_ICON: f32 = 0.72;

/// The turn whose pay is being shown.
#[derive(Clone, Copy)]
struct ShownPay {
    turn: (GameId, usize),
    /// When the turn's last captive was taken.
    since: Option<f64>,
}

/// The run of the skirmish on the board, and that skirmish as the run has it.
pub fn logged<'a>(state: &'a UiState) -> Option<(&'a Run, &'a Skirmish)> {
    let info = state.session().skirmish()?;
    let run = state.profile.caravans().get(info.run)?.run.as_ref()?;
    Some((run, run.skirmishes().get(info.stage)?))
}

/// The row below the board. It has only the help that gifts allow.
pub fn buttons(state: &UiState, info: &SkirmishInfo) -> Vec<Button> {
    let session = state.session();
    if state.board().game.is_preparing() {
        let reset = button(Msg::StartOver).icon(Icon::Undo).enabled(state.shown().can_undo());
        let ready = game_buttons::play(Msg::Ready).on_click(PlayCommand::ConfirmTurn);
        return vec![reset.on_click(PlayCommand::Undo), ready];
    } else if session.is_over() {
        return [game_buttons::moves()].into_iter().chain(onward(state)).collect();
    }
    let gifts = session.gifts();
    let left = session.help_left().unwrap_or_default();
    let mut buttons = Vec::new();
    if gifts.total(|it| it.take_backs) > 0 {
        buttons.push(game_buttons::undo(state).detail(Msg::UsesLeft { count: left.undos }));
    }
    if gifts.total(|it| it.hints) > 0 {
        buttons.push(game_buttons::hint(state).detail(Msg::UsesLeft { count: left.hints }));
    }
    let run = button(Msg::YourCaravan).short_label(Msg::CaravanShort);
    let run = run.detail(caravan_text::stage(info.stage)).enabled(logged(state).is_some());
    buttons.push(run.opens(Page::Run(info.run)));
    buttons
}

/// Leads from a finished skirmish to whatever its run is waiting for.
pub fn onward(state: &UiState) -> Option<Button> {
    let id = state.session().skirmish()?.run;
    let label = match state.profile.caravans().get(id)?.run.as_ref().map(Run::phase) {
        Some(Phase::ChoosingGift) => Msg::ChooseGift,
        Some(Phase::ChoosingRoad) => Msg::ChooseRoad,
        Some(Phase::SettingUp(_) | Phase::Playing) => Msg::Continue,
        Some(Phase::Over(_)) | None => Msg::SeeTheRun,
    };
    Some(button(label).primary().on_click(CaravanCommand::Continue(id)))
}

/// Shows what the player's capture has paid, over the point where it ended. The status says the same.
pub fn paint_pay(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let game = session.game();
    let index = game.history().iter().rposition(|report| report.side() == PLAYER);
    let (Some(index), Some(_)) = (index, session.skirmish()) else { return };
    let Some(age) = pay_age(ui, state, (session.id(), index)) else { return };
    let payment = pay::for_turn(game, index, &session.gifts());
    let Some((payment, point)) = payment.zip(game.history()[index].turn().destination()) else {
        return;
    };
    let share = progress(ui, age, PAY_SECONDS);
    if share >= 1.0 {
        return;
    }
    let text = Msg::verbatim(format!("+{}", payment.coins));
    let height = (PAY_HEIGHT + HEIGHT_PER_JUMP * (payment.jumps - 1) as f32).min(MAX_PAY_HEIGHT);
    let icon = PAY_ICON * height;
    let icons_width = (1 + payment.raised_by.len()) as f32 * (icon + space::XXS);
    let text_width = DIGIT_WIDTH * height * (payment.coins.ilog10() + 2) as f32;
    let size = vec2(icons_width + text_width + 2.0 * GAP, height);
    let distance = height + PAY_RISE * easing::cubic_out(share);
    let place = state.board_to_ui(state.layout.orientation.position_of(point).into());
    let room = state.ui_rect(state.layout.board_area).shrink2(size / 2.0);
    // At the top of the board it goes downwards, or it would hide the piece.
    let has_room_above = place.y - height - PAY_RISE > room.top();
    let offset = vec2(0.0, if has_room_above { -distance } else { distance });
    let centre = (place + offset).max(room.min).min(room.max);
    let rect = Rect::from_center_size(centre, size);

    let mut ui = ui.new_child(UiBuilder::new().id_salt("pay"));
    ui.set_opacity(((1.0 - share) / FADE_SHARE).min(1.0));
    paint_card(ui.painter(), rect);
    let (icons, words) =
        rect.shrink2(vec2(GAP, 0.0)).split_left_right_at_x(rect.left() + GAP + icons_width);
    let slot = |index: usize| {
        icons.left_center() + vec2(icon / 2.0 + index as f32 * (icon + space::XXS), 0.0)
    };
    for (index, gift) in payment.raised_by.iter().enumerate() {
        paint_gift(ui.painter(), Rect::from_center_size(slot(index), Vec2::splat(icon)), gift);
    }
    paint_coin(ui.painter(), slot(payment.raised_by.len()), icon);
    fitted_heading(text, icon, palette(&ui).accent).show(&ui, words, Align2::CENTER_CENTER);
}

/// The seconds since this turn of the player's was shown to its end. `None` before that, and for a
/// turn that was loaded and not played.
fn pay_age(ctx: &Context, state: &UiState, turn: (GameId, usize)) -> Option<f32> {
    let id = Id::new("shown pay");
    let known = ctx.data(|data| data.get_temp::<ShownPay>(id)).filter(|it| it.turn == turn);
    let is_playing = state.turn.is_playing && turn.1 + 1 == state.session().game().history().len();
    let mut shown = known.or(is_playing.then_some(ShownPay { turn, since: None }))?;
    if shown.since.is_none() && (!is_playing || **state.trays == state.scene.taken) {
        shown.since = Some(ctx.input(|input| input.time));
    }
    ctx.data_mut(|data| data.insert_temp(id, shown));
    Some(seconds_since(ctx, shown.since?))
}
