//! Whose turn it is, and whatever needs saying.

use crate::{
    app::{
        shared::theme::Inks,
        ui::{view::View, widgets::Prose},
    },
    play::caption::{caption, goal},
    rules::Side,
    view::{Msg, Narration},
};

/// `reader` is set face to face, where each edge speaks to its own player.
pub fn of(view: &View, reader: Option<Side>, inks: Inks) -> Prose {
    let (session, is_present) = (view.session(), !view.activity().is_browsing());
    let Narration { headline, alert, prompt, notes, last_turn } = caption(view.table(), reader);
    // The result waits for the turn that brings it about.
    if view.is_animating() && session.is_over() && is_present {
        let deed = last_turn.filter(|_| !session.game().is_declared());
        return deed
            .into_iter()
            .fold(Prose::default(), |it, deed| it.heading(deed, 21.0, inks.text));
    }
    let is_about_the_turn =
        matches!(headline, Msg::YourTurn | Msg::TheirTurn { .. } | Msg::Thinks { .. });
    let headline = match last_turn.filter(|_| is_about_the_turn) {
        Some(deed) => deed.then(headline),
        None => headline,
    };
    let is_idle = view.activity().entry().is_none_or(|entry| entry.is_untouched());
    let goal = goal(session).filter(|_| is_idle && is_present && alert.is_none());
    let prompt = prompt.filter(|_| alert.is_none());
    (Prose::default().heading(headline, 21.0, inks.text))
        .lines(alert, 15.0, inks.alert)
        .lines(goal, 15.0, inks.accent)
        .lines(notes, 15.0, inks.accent)
        .lines(prompt, 15.0, inks.soft)
}
