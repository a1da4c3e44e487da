//! The buttons on the result card.

use crate::{
    app::{
        shared::{Action, Page, layout::LayoutMode},
        ui::{
            game_buttons, link_buttons,
            view::View,
            widgets::{ActionButton, Icon, button},
        },
    },
    game::{OpenStudy, activity::LosingMoveSearch, game_stats},
    house::StartGame,
    progress::Milestone,
    record::GameKind,
    view::{AboutPart, Msg, names},
};

/// The most likely next step comes first.
pub fn buttons(view: &View) -> Vec<ActionButton> {
    let session = view.session();
    if session.match_entry().is_some() {
        let label = if session.is_mid_match() { Msg::NextGame } else { Msg::NewMatch };
        let scoreboard =
            game_buttons::scoreboard().button.only_icon(Icon::Crown).on_click(Page::Scoreboard);
        return vec![button(label).primary().on_click(StartGame::Rematch), scoreboard];
    }
    let rematch = button(Msg::Rematch).on_click(StartGame::Rematch);
    let review = game_buttons::review(view).button.icon(Icon::Graph).on_click(OpenStudy::Review);
    if session.friend().is_some() {
        let send = link_buttons::send(view);
        return if session.needs_sending() {
            vec![send, review]
        } else {
            let rematch =
                rematch.button.detail(Msg::SwapSides).primary().on_click(StartGame::Rematch);
            vec![rematch, review.icon_only(), send.icon_only()]
        };
    }
    let has_star = view.model.stars_of_game().is_some_and(|[first, ..]| first);
    if has_star && let Some((onward, other)) = journey_buttons(view) {
        return vec![onward, other.unwrap_or(rematch), review.icon_only()];
    }
    match (session.next_level(), view.table().playing().losing_move_search()) {
        (Some(level), _) => {
            let next = button(Msg::NextLevel).detail(Msg::TheLevel { level });
            let next = next.primary().on_click(StartGame::NextLevel);
            if view.achievements().stars.has_started() {
                vec![next, review]
            } else {
                vec![next, game_buttons::journey(view), review.icon_only()]
            }
        }
        (_, LosingMoveSearch::Found(index)) => {
            let number = game_stats::move_number(session.game(), index);
            let counts_as =
                if session.kind() == GameKind::Journey { Msg::SecondTry } else { Msg::Practice };
            let retry = button(Msg::TurnedOn { number })
                .detail(Msg::TryAgainFromThere)
                .spoken_detail(counts_as);
            vec![retry.primary().on_click(StartGame::Retry(index)), rematch, review.icon_only()]
        }
        // A placeholder holds the retry button's position, so that Rematch does not move under a
        // finger.
        (_, LosingMoveSearch::Judging(_)) if !view.table().has_engine_failed() => {
            let waiting = button(Msg::OneMoment).detail(Msg::SeekingTurningPoint).enabled(false);
            vec![waiting.on_click(Action::Close), rematch, review.icon_only()]
        }
        _ if session.info().has_journey_opponent() => {
            vec![ActionButton { button: rematch.button.primary(), ..rematch }, review]
        }
        _ if session.human_count() == 2 && view.layout.mode == LayoutMode::FaceToFace => {
            vec![rematch.button.primary().on_click(StartGame::Rematch)]
        }
        _ => vec![
            rematch.button.detail(Msg::SwapSides).primary().on_click(StartGame::Rematch),
            review,
        ],
    }
}

/// After a won encounter: the next step, and a button for any stop that the win has opened.
fn journey_buttons(view: &View) -> Option<(ActionButton, Option<ActionButton>)> {
    let to_map = |label, stop| {
        button(label).detail(names::of_stop(stop, AboutPart::Name)).on_click(Page::Journey(stop))
    };
    let (onward, other) = match (view.model.milestone_of_game(), view.model.next_encounter()) {
        (Some(Milestone::JourneysEnd), _) => (game_buttons::journey(view), None),
        (Some(Milestone::Champion(stop)), Some(next)) if next.stop().index() > stop.index() => {
            (to_map(Msg::TravelOn, next.stop()), None)
        }
        (_, next) => {
            let onward = button(Msg::NextEncounter).detail(names::trade_and_place(next?));
            let opened = view.achievements().stop_unlocked_by(view.session().id());
            (
                onward.on_click(game_buttons::open_encounter(view, next?)),
                opened.map(|it| to_map(Msg::NewStop, it)),
            )
        }
    };
    Some((ActionButton { button: onward.button.primary(), ..onward }, other))
}
