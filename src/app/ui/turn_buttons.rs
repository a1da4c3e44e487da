//! The buttons that depend on the state of the turn.

use super::{
    Gui,
    icons::Icon,
    widgets::{Button, button},
};
use crate::{
    engine::Level,
    platform,
    play::{Entry, Intent, Prompt},
    rules::Captures,
};

pub type Action = fn(&mut Gui);
pub type Choice = (Button<'static>, Action);

/// The answers to whatever the game is asking, unless it is simply asking for a move.
pub fn of_the_moment(gui: &Gui) -> Option<Vec<Choice>> {
    let session = gui.session();
    let (take_back, confirm): (Action, Action) =
        (|gui| gui.ask(Intent::TakeBack), |gui| gui.ask(Intent::Confirm));
    Some(if gui.table.engine_failure().is_some() {
        vec![(button("Try again").primary(), |gui| gui.ask(Intent::RetryEngine))]
    } else if session.is_over() {
        if gui.animating {
            return None;
        }
        match session.beaten_level().and_then(Level::next) {
            Some(level) => vec![
                (button("Next level").detail(level.name()).primary(), next_level),
                (button("Rematch"), rematch),
            ],
            None => vec![
                (button("Rematch").detail("colours swapped").primary(), rematch),
                (button("New game"), |gui| gui.open_new_game()),
            ],
        }
    } else if session.draw_offer().is_some_and(|side| session.seat(side.opponent()).is_human()) {
        vec![
            (button("Accept draw").primary(), |gui| gui.ask(Intent::AnswerDraw(true))),
            (button("Play on"), |gui| gui.ask(Intent::AnswerDraw(false))),
        ]
    } else if session.is_paused() {
        vec![(button("Resume").icon(Icon::Play).primary(), |gui| gui.ask(Intent::Pause(false)))]
    } else if !session.has_human() {
        vec![(button("Pause").icon(Icon::Pause), |gui| gui.ask(Intent::Pause(true)))]
    } else {
        match gui.table.entry()?.prompt() {
            Prompt::Move => return None,
            Prompt::Offender | Prompt::MoveAfterHuff => {
                vec![(button("Cancel huff").icon(Icon::Undo), take_back)]
            }
            Prompt::NextJump { may_stop: false } => {
                vec![(button("Take back").icon(Icon::Undo), take_back)]
            }
            Prompt::NextJump { may_stop: true } => {
                let risk = if has_huffing(gui) { "it may be huffed" } else { "at no risk" };
                vec![
                    (button("Take back").icon(Icon::Undo), take_back),
                    (button("Stop here").detail(risk), confirm),
                ]
            }
            Prompt::ConfirmMiss(_) => {
                vec![(button("Go back").primary(), take_back), (button("Play anyway"), confirm)]
            }
        }
    })
}

pub fn undo(gui: &Gui) -> Choice {
    (button("Undo").icon(Icon::Undo).enabled(gui.table.can_undo()), |gui| gui.ask(Intent::Undo))
}

pub fn huff(gui: &Gui) -> Option<Choice> {
    let huff =
        button("Huff").icon(Icon::Huff).enabled(gui.table.entry().is_some_and(Entry::may_claim));
    has_huffing(gui).then_some((huff, |gui| gui.ask(Intent::ClaimHuff)))
}

pub fn undo_redo_flip(gui: &Gui) -> [Choice; 3] {
    [
        undo(gui),
        (button("Redo").icon(Icon::Redo).enabled(gui.table.can_redo()), |gui| {
            gui.ask(Intent::Redo)
        }),
        (button("Flip").icon(Icon::Flip), |gui| gui.ask(Intent::Flip)),
    ]
}

pub fn draw_resign(gui: &Gui) -> [Choice; 2] {
    let may_end = gui.session().has_human() && !gui.session().is_over();
    let offer_draw: Action = |gui| gui.ask(Intent::OfferDraw(gui.session().acting_side()));
    [
        (button("Offer draw").icon(Icon::Draw).enabled(may_end), offer_draw),
        (button("Resign").icon(Icon::Flag).enabled(may_end), |gui| gui.resign()),
    ]
}

pub fn rematch(gui: &mut Gui) {
    gui.start(gui.session().rematch(platform::fresh_seed()));
}

fn next_level(gui: &mut Gui) {
    let level = gui.session().beaten_level().and_then(Level::next);
    if let Some((level, session)) = level.zip(gui.session().promoted(platform::fresh_seed())) {
        gui.settings.new_game.level = level;
        gui.start(session);
    }
}

fn has_huffing(gui: &Gui) -> bool {
    gui.session().game().start().rules().captures() == Captures::Huff
}
