//! Where to go from a finished game.

use crate::{
    app::{
        shared::{Action, Dialog, layout::Purpose},
        ui::{
            game_buttons, link_buttons,
            view::View,
            widgets::{Choice, Icon, button},
        },
    },
    house::Launch,
    play::{Topic, activity::Inquest, counts},
    progress::Milestone,
    record::GameKind,
    view::{Msg, Part, names},
};

/// The obvious next step, and then what else there is.
pub fn choices(view: &View) -> Vec<Choice> {
    let session = view.session();
    if session.match_entry().is_some() {
        let label = if session.is_mid_match() { Msg::NextGame } else { Msg::NewMatch };
        let scoreboard =
            game_buttons::scoreboard().button.only_icon(Icon::Crown).does(Dialog::Scoreboard);
        return vec![button(label).primary().does(Launch::Rematch), scoreboard];
    }
    let rematch = button(Msg::Rematch).does(Launch::Rematch);
    let review = game_buttons::review(view).button.icon(Icon::Graph).does(Topic::Review);
    if session.friend().is_some() {
        let send = link_buttons::send(view);
        return match session.is_due_to_send() {
            true => vec![send, review],
            false => {
                let rematch = rematch.button.detail(Msg::SwapSides).primary().does(Launch::Rematch);
                vec![rematch, review.icon_only(), send.icon_only()]
            }
        };
    }
    let has_star = view.model.stars_of_game().is_some_and(|[first, ..]| first);
    if let Some((onward, other)) = along_the_journey(view).filter(|_| has_star) {
        return vec![onward, other.unwrap_or(rematch), review.icon_only()];
    }
    match (session.next_level(), view.table().playing().inquest()) {
        (Some(level), _) => {
            let next = button(Msg::NextLevel).detail(Msg::TheLevel { level });
            let next = next.primary().does(Launch::NextLevel);
            match view.honours().stars.has_set_out() {
                true => vec![next, review],
                false => vec![next, game_buttons::journey(view), review.icon_only()],
            }
        }
        (_, Inquest::Found(index)) => {
            let number = counts::move_number(session.game(), index);
            let counts_as =
                if session.kind() == GameKind::Journey { Msg::SecondTry } else { Msg::Practice };
            let retry =
                button(Msg::TurnedOn { number }).detail(Msg::TryAgainFromThere).unseen(counts_as);
            vec![retry.primary().does(Launch::Retry(index)), rematch, review.icon_only()]
        }
        // It keeps the place of what it may find, so that Rematch does not move under a finger.
        (_, Inquest::Judging(_)) if !view.table().has_engine_failed() => {
            let waiting = button(Msg::OneMoment).detail(Msg::SeekingTurningPoint).enabled(false);
            vec![waiting.does(Action::Close), rematch, review.icon_only()]
        }
        _ if session.particulars().has_journey_opponent() => {
            vec![Choice { button: rematch.button.primary(), ..rematch }, review]
        }
        _ if session.humans() == 2 && view.layout.purpose == Purpose::Facing => {
            vec![rematch.button.primary().does(Launch::Rematch)]
        }
        _ => vec![rematch.button.detail(Msg::SwapSides).primary().does(Launch::Rematch), review],
    }
}

/// After an encounter that is won: the next step, and the way to a stop that it has opened.
fn along_the_journey(view: &View) -> Option<(Choice, Option<Choice>)> {
    let to_map = |label, stop| {
        button(label).detail(names::of_stop(stop, Part::Name)).does(Dialog::Journey(stop))
    };
    let (onward, other) = match (view.model.milestone_of_game(), view.model.next_encounter()) {
        (Some(Milestone::JourneysEnd), _) => (game_buttons::journey(view), None),
        (Some(Milestone::Champion(stop)), Some(next)) if next.stop().index() > stop.index() => {
            (to_map(Msg::TravelOn, next.stop()), None)
        }
        (_, next) => {
            let onward = button(Msg::NextEncounter).detail(names::trade_and_place(next?));
            let opened = view.honours().stop_opened_by(view.session().id());
            (
                onward.does(game_buttons::meet(view, next?)),
                opened.map(|it| to_map(Msg::NewStop, it)),
            )
        }
    };
    Some((Choice { button: onward.button.primary(), ..onward }, other))
}
