//! A tag over the board with what the player's capture has paid. The status says the same.

use bevy_egui::egui::emath::easing;

use crate::app::ui::prelude::*;
use crate::caravan::{PLAYER, pay::Payment};
use crate::record::GameId;

/// Each gift that raises the pay lands this long after the last.
const RAISE_INTERVAL: f32 = 0.35;
const PAY_SECONDS: f32 = 1.8;
/// The tag fades during this last part of its time.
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

pub fn paint(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let game = session.game();
    let index = game.history().iter().rposition(|report| report.side() == PLAYER);
    let Some((index, rates)) = index.zip(session.pay_rates()) else { return };
    let Some(age) = pay_age(ui, state, (session.id(), index)) else { return };
    let point = game.history()[index].turn().destination();
    let Some((payment, point)) = rates.for_turn(game, index).zip(point) else { return };
    let seconds = PAY_SECONDS + RAISE_INTERVAL * payment.raises.len() as f32;
    if age >= seconds || reduced_motion(ui) {
        return;
    }
    let share = progress(ui, age, seconds);
    let height = (PAY_HEIGHT + HEIGHT_PER_JUMP * (payment.jumps - 1) as f32).min(MAX_PAY_HEIGHT);
    let icons_width = (1 + payment.raises.len()) as f32 * PAY_ICON * height;
    let text_width = DIGIT_WIDTH * height * format!("+{}", payment.coins()).len() as f32;
    let size = vec2(icons_width + text_width + 2.0 * GAP, height);
    let board = state.ui_rect(state.layout.board_area);
    let size = size * (board.width() / size.x).min(1.0);

    let place = state.board_to_ui(state.layout.orientation.position_of(point).into());
    let room = board.shrink2(size / 2.0);
    let distance = height + PAY_RISE * easing::cubic_out(share);
    // At the top of the board it goes downwards, or it would hide the piece.
    let has_room_above = place.y - height - PAY_RISE > room.top();
    let offset = vec2(0.0, if has_room_above { -distance } else { distance });
    let centre = (place + offset).max(room.min).min(room.max);

    let mut ui = ui.new_child(UiBuilder::new().id_salt("pay"));
    ui.set_opacity(((1.0 - share) / FADE_SHARE).min(1.0));
    paint_tag(&ui, Rect::from_center_size(centre, size), &payment, age);
}

/// The gifts land one by one, and the number grows with each.
fn paint_tag(ui: &Ui, rect: Rect, payment: &Payment, age: f32) {
    paint_card(ui.painter(), rect);
    let icon = PAY_ICON * rect.height();
    let slot =
        |index: usize| rect.left_center() + vec2(GAP + icon / 2.0 + index as f32 * icon, 0.0);
    paint_coin(ui.painter(), slot(0), icon);
    let mut coins = payment.base;
    for (index, &(gift, raised)) in payment.raises.iter().enumerate() {
        let age = age - RAISE_INTERVAL * (index + 1) as f32;
        let place = Rect::from_center_size(slot(index + 1), Vec2::splat(icon - space::XXS));
        // The tag moves, and a sound is known by its place.
        play_impact(ui, age, pos2(index as f32, 0.0), index);
        land(ui, age, place.center(), icon / 2.0, &|| paint_gift(ui.painter(), place, gift));
        if age >= duration::AWARD_FALL {
            coins = raised;
        }
    }
    let words = rect.with_min_x(slot(payment.raises.len()).x + icon / 2.0);
    let text = fitted_heading(Msg::verbatim(format!("+{coins}")), icon, palette(ui).accent);
    text.show(ui, words, Align2::CENTER_CENTER);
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
