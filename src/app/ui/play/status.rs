//! The status text: whose turn it is, with any alerts, notes and prompts.

use crate::app::shared::BoardPhase;
use crate::app::ui::{held, prelude::*};
use crate::game::TurnBuilder;
use crate::game::caption::{caption, goal};
use crate::theme::TextColours;
use crate::view::Narration;

const VICTORY_FONT_SIZE: f32 = 52.0;

/// `reader` is set face to face, where each edge addresses its own player.
pub fn text(
    ctx: &Context,
    state: &UiState,
    reader: Option<Side>,
    colours: TextColours,
) -> FittedText {
    let session = state.session();
    let is_finale = *state.board_phase == BoardPhase::Finale;
    let is_present = !state.shown().is_browsing();
    let Narration { headline, alert, prompt, mut notes, last_turn } =
        caption(state.board(), reader);
    // Report a capture from when its last piece reaches the tray until the next turn begins.
    let has_fallen = **state.trays == state.scene.taken;
    let last_turn = if has_fallen && !state.is_mid_turn() { last_turn } else { None };
    // Do not announce a crowning before the crown has fallen.
    let is_crowning_pending = state.is_animating() && !state.turn.has_crowned;
    notes.retain(|it| {
        !is_crowning_pending || !matches!(it, Msg::NewKing { .. } | Msg::CrowningCutChain)
    });
    // Nor the pay for a capture, or a bait, before the board has shown the turn.
    notes.retain(|it| match it {
        Msg::CoinsEarned { .. } | Msg::PaidWith { .. } => has_fallen,
        Msg::BaitHere { .. } | Msg::BaitAt { .. } => !state.turn.is_playing,
        _ => true,
    });
    // Hold back the result until the final turn has been animated. A blank would give it away.
    let name = format!("headline for {reader:?}");
    let earlier_headline = match held::value(ctx, state, &name, headline.clone()) {
        Msg::Thinks { who } => Msg::TheirTurn { who },
        other => other,
    };
    if state.is_result_pending() && is_present {
        let shown = match last_turn {
            Some(turn) if !session.game().is_declared() => turn,
            _ if earlier_headline != headline => earlier_headline,
            _ => return FittedText::default(),
        };
        return fitted_heading(shown, font_size::HEADING_L, colours.text);
    }
    let winner = session.game().outcome().and_then(|outcome| outcome.winner());
    let is_victory = session.is_won_by_human() && reader.is_none_or(|side| Some(side) == winner);
    if is_finale && is_present && is_victory {
        return fitted_heading(headline, VICTORY_FONT_SIZE, colours.accent);
    }
    // An offer's question replaces the headline.
    if session.offer().is_some()
        && let Some(question) = prompt.clone()
    {
        let question = fitted_heading(question, font_size::HEADING_L, colours.text);
        return question.lines(alert, font_size::BODY, colours.alert);
    }
    let is_about_the_turn =
        matches!(headline, Msg::YourTurn | Msg::TheirTurn { .. } | Msg::Thinks { .. });
    // The next player is named only once the board has shown this turn.
    let is_turn_playing = is_about_the_turn && state.turn.is_playing && !state.is_mid_turn();
    let headline = match last_turn {
        _ if is_turn_playing => last_turn.unwrap_or(earlier_headline),
        Some(turn) if is_about_the_turn => turn.then(headline),
        _ => headline,
    };
    // A prompt refers to marks on the board, which appear only after the animation.
    let is_early =
        state.is_animating() && state.shown().turn_builder().is_some_and(TurnBuilder::is_untouched);
    let prompt = if alert.is_none() && !is_early && !is_finale { prompt } else { None };
    let has_nothing_to_say =
        alert.is_none() && prompt.as_ref().is_none_or(|it| *it == Msg::HowToMove);
    // Face to face there is little room, and the other edge has the score.
    if reader.is_some() && !has_nothing_to_say {
        notes.retain(|it| !matches!(it, Msg::MatchGame { .. } | Msg::MatchFirstTo { .. }));
    }
    let goal =
        if has_nothing_to_say && is_present && notes.is_empty() { goal(session) } else { None };
    let mut prompt =
        prompt.filter(|it| *it != Msg::HowToMove || (goal.is_none() && notes.is_empty()));
    // After a first game, the marks on the board say these things.
    if state.profile.has_played() {
        prompt.take_if(|it| matches!(it, Msg::HowToMove | Msg::HowToCapture | Msg::NowJump));
    }
    // A newcomer's instruction stands out.
    if session.guided_turn().is_some() || prompt == Some(Msg::GuideEnds) {
        notes.extend(prompt.take());
    }
    fitted_heading(headline, font_size::HEADING_L, colours.text)
        .lines(alert, font_size::BODY, colours.alert)
        .lines(goal, font_size::BODY, colours.accent)
        .lines(notes, font_size::BODY, colours.accent)
        .lines(prompt, font_size::BODY, colours.soft)
}
