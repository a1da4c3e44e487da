//! The buttons on the result card.

use crate::app::ui::prelude::*;
use crate::app::ui::{game_buttons, link_buttons, play::skirmish};
use crate::clip;
use crate::game::{activity::LosingMoveSearch, game_stats};
use crate::journey;
use crate::progress::{Milestone, itinerary, rewards};
use crate::record::GameKind;

pub fn buttons(state: &UiState) -> Vec<Button> {
    let save_clip = save_clip(state).map(|it| it.icon(Icon::Camera).icon_only());
    let mut buttons = next_steps(state);
    // Face to face, each edge adds Undo and Menu. The This game page offers the clip too.
    if !state.is_face_to_face() || buttons.len() == 1 {
        buttons.extend(save_clip);
    }
    buttons
}

/// Records the best chain, if the game is over and has one.
pub fn save_clip(state: &UiState) -> Option<Button> {
    clip::chain_to_save(state.session())?;
    Some(button(Msg::SaveBestChain).opens(Page::Clip(None)))
}

/// The next step comes first, and is the only one with a label.
fn next_steps(state: &UiState) -> Vec<Button> {
    let session = state.session();
    if session.match_entry().is_some() {
        let label = if session.is_mid_match() { Msg::NextGame } else { Msg::NewMatch };
        let scoreboard = game_buttons::scoreboard().icon(Icon::Crown).icon_only();
        return vec![button(label).primary().on_click(StartGame::Rematch), scoreboard];
    }
    let rematch = button(Msg::Rematch).on_click(StartGame::Rematch);
    let review = game_buttons::review(state).icon(Icon::Graph).icon_only();
    if session.skirmish().is_some() {
        return skirmish::onward(state).into_iter().chain([review]).collect();
    }
    let row_of_three =
        |first, second: Button, icon| vec![first, second.icon(icon).icon_only(), review.clone()];
    if session.friend().is_some() {
        let send = link_buttons::send(state);
        return if session.needs_sending() {
            vec![send, review]
        } else {
            vec![rematch.detail(Msg::SwapSides).primary(), review, send.icon_only()]
        };
    }
    let has_star = rewards::stars_of_game(session).is_some_and(|[first, ..]| first);
    if has_star && let Some((onward, other)) = journey_buttons(state) {
        let prizes = rewards::prizes_of_game(session, &state.profile);
        // The presentation's own button leads onward.
        let onward = match prizes.first() {
            Some(first) => {
                button(Msg::YourPrize).detail(first.name()).primary().opens(Page::Prizes(prizes))
            }
            None => onward,
        };
        return match other {
            Some(new_stop) => row_of_three(onward, new_stop, Icon::Map),
            None => row_of_three(onward, rematch, Icon::Redo),
        };
    }
    match (session.next_level(), state.board().game.losing_move_search()) {
        (Some(level), _) => {
            let next = button(Msg::NextLevel).detail(Msg::TheLevel { level });
            let next = next.primary().on_click(StartGame::NextLevel);
            if state.achievements().stars.has_started() {
                vec![next, review]
            } else {
                row_of_three(next, game_buttons::journey(state), Icon::Map)
            }
        }
        (_, LosingMoveSearch::Found(index)) => {
            let number = game_stats::move_number(session.game(), index);
            let counts_as =
                if session.kind() == GameKind::Journey { Msg::SecondTry } else { Msg::Practice };
            let retry = button(Msg::TurnedOn { number })
                .detail(Msg::TryAgainFromThere)
                .spoken_detail(counts_as);
            row_of_three(retry.primary().on_click(StartGame::Retry(index)), rematch, Icon::Redo)
        }
        // A placeholder holds the retry button's position, so that Rematch does not move under a
        // finger.
        (_, LosingMoveSearch::Judging(_)) if !state.board().engine.has_failed() => {
            let waiting = button(Msg::OneMoment).detail(Msg::SeekingTurningPoint).enabled(false);
            row_of_three(waiting, rematch, Icon::Redo)
        }
        _ if session.info().has_journey_opponent() => {
            let again = button(Msg::TryAgain).primary().on_click(StartGame::Rematch);
            let lesson =
                session.journey_opponent().and_then(|it| game_buttons::lesson_for(state, it));
            // The lesson takes the review's place, since the row has room for only four.
            let help = lesson.map_or(review, Button::icon_only);
            vec![again, game_buttons::journey(state).icon_only(), help]
        }
        _ if session.human_count() == 2 && state.is_face_to_face() => {
            vec![rematch.primary()]
        }
        _ => vec![rematch.detail(Msg::SwapSides).primary(), review],
    }
}

/// After a won encounter: the next step, and a button for any stop that the win has opened.
pub fn journey_buttons(state: &UiState) -> Option<(Button, Option<Button>)> {
    let to_map = |label, stop| {
        button(label).detail(names::of_stop(stop, AboutPart::Name)).opens(Page::Journey(stop))
    };
    let session = state.session();
    let stars = &state.achievements().stars;
    let is_first_win = journey::opponents().filter(|it| stars.has_beaten(it)).count() == 1;
    let milestone = rewards::milestone_of_game(session, &state.profile);
    let (onward, other) = match (milestone, itinerary::next_encounter(session, &state.profile)) {
        (Some(Milestone::JourneysEnd), _) => (game_buttons::journey(state), None),
        (Some(Milestone::Champion(stop)), Some(next)) if next.stop().index() > stop.index() => {
            (to_map(Msg::TravelOn, next.stop()), None)
        }
        // The first win leads to the map, which the player has not seen yet.
        (_, Some(next)) if is_first_win => (to_map(Msg::ToTheMap, next.stop()), None),
        (_, next) => {
            let onward = button(Msg::NextEncounter).detail(names::trade_and_place(next?));
            let opened = state.achievements().stop_unlocked_by(session.id());
            let onward = game_buttons::open_encounter(state, onward, next?);
            (onward, opened.map(|it| to_map(Msg::NewStop, it)))
        }
    };
    Some((onward.primary(), other))
}
