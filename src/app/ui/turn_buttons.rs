//! The buttons that act on a game. The panel, the menu and the face-to-face strips all pick from these.

use bevy_egui::egui::Ui;

use super::{
    Dialog, Gui,
    icons::Icon,
    style::TARGET,
    widgets::{Button, button, buttons},
};
use crate::{
    app::saving::Errand,
    engine::Level,
    platform,
    play::{
        Entry, Hint, Intent, Offer, Prompt,
        study::{Review, Study},
    },
    rules::Captures,
};

/// A button, and what it does.
pub struct Choice {
    pub button: Button<'static>,
    pub action: Box<dyn FnOnce(&mut Gui)>,
}

impl Button<'static> {
    pub fn does(self, action: impl FnOnce(&mut Gui) + 'static) -> Choice {
        Choice { button: self, action: Box::new(action) }
    }

    pub fn asks(self, intent: Intent) -> Choice {
        self.does(|gui| gui.ask(intent))
    }

    pub fn opens(self, dialog: Dialog) -> Choice {
        self.does(|gui| gui.open(dialog))
    }
}

impl Choice {
    pub fn icon_only(self) -> Self {
        Self { button: self.button.without_label(), ..self }
    }
}

/// Shows a row of choices, and carries out the one that is clicked. An empty row keeps its room.
pub fn act(ui: &mut Ui, gui: &mut Gui, choices: Vec<Choice>) -> bool {
    if choices.is_empty() {
        ui.allocate_space([0.0, TARGET].into());
        return false;
    }
    buttons(ui, choices.into_iter().map(|choice| (choice.button, choice.action)))
        .map(|action| action(gui))
        .is_some()
}

/// The answers to whatever the game is asking, unless it is simply asking for a move.
pub fn of_the_moment(gui: &Gui) -> Option<Vec<Choice>> {
    let session = gui.session();
    let take_back = |label| button(label).icon(Icon::Undo).asks(Intent::TakeBack);
    Some(if gui.table.is_browsing() {
        vec![button("Back to the game").primary().asks(Intent::Browse(usize::MAX))]
    } else if gui.table.engine_failure().is_some() {
        vec![button("Try again").primary().asks(Intent::RetryEngine)]
    } else if let Some((offer, _)) =
        session.offer().filter(|&(_, by)| session.seat(by.opponent()).is_human())
    {
        let (yes, no) = if offer == Offer::Draw {
            ("Accept draw", "Play on")
        } else {
            ("Allow undo", "Refuse")
        };
        vec![
            button(yes).primary().asks(Intent::Answer(true)),
            button(no).asks(Intent::Answer(false)),
        ]
    } else if session.is_over() {
        return (!gui.animating).then(|| after_the_game(gui));
    } else if session.is_paused() {
        vec![button("Resume").icon(Icon::Play).primary().asks(Intent::Pause(false))]
    } else if !session.has_human() {
        vec![pause()]
    } else {
        match gui.table.entry()?.prompt() {
            Prompt::Move => return None,
            Prompt::Offender | Prompt::MoveAfterHuff => vec![take_back("Cancel huff")],
            Prompt::NextJump { may_stop: false } => vec![take_back("Take back")],
            Prompt::NextJump { may_stop: true } => {
                let risk = if has_huffing(gui) { "risks a huff" } else { "at no risk" };
                vec![take_back("Take back"), button("Stop here").detail(risk).asks(Intent::Confirm)]
            }
            Prompt::ConfirmMiss(_) => vec![
                button("Go back").primary().asks(Intent::TakeBack),
                button("Play anyway").asks(Intent::Confirm),
            ],
        }
    })
}

fn after_the_game(gui: &Gui) -> Vec<Choice> {
    match gui.session().beaten_level().and_then(Level::next) {
        _ if gui.session().series().is_some() => {
            let label = if gui.session().has_next_game() { "Next game" } else { "New match" };
            vec![
                button(label).primary().does(rematch),
                button("Scoreboard").opens(Dialog::Scoreboard),
            ]
        }
        Some(level) => {
            let next_level = move |gui: &mut Gui| {
                gui.settings.new_game.level = level;
                gui.session()
                    .promoted(platform::fresh_seed())
                    .into_iter()
                    .for_each(|session| gui.start(session));
            };
            vec![button("Next level").detail(level.name()).primary().does(next_level), review()]
        }
        None => {
            vec![button("Rematch").detail("swap sides").primary().does(rematch), review()]
        }
    }
}

pub fn huff(gui: &Gui) -> Option<Choice> {
    let huff =
        button("Huff").icon(Icon::Huff).enabled(gui.table.entry().is_some_and(Entry::may_claim));
    has_huffing(gui).then(|| huff.asks(Intent::ClaimHuff))
}

/// What is on offer while a move is awaited.
pub fn aids(gui: &Gui) -> Vec<Choice> {
    // A newcomer is offered the lessons for the first few turns, and never made to take them.
    let is_new = gui.settings.solved.is_empty()
        && gui.settings.beaten.is_empty()
        && gui.session().game().history().len() < 3;
    let help = if is_new {
        button("Learn to play").or_shorter("Learn").opens(Dialog::Lessons)
    } else {
        hint(gui)
    };
    huff(gui).into_iter().chain([help]).collect()
}

pub fn hint(gui: &Gui) -> Choice {
    let hint = match gui.table.hint() {
        Some(Hint::Piece(_) | Hint::Route(_)) => button("Show route").or_shorter("Route"),
        _ => button("Hint"),
    };
    hint.enabled(gui.table.entry().is_some()).asks(Intent::Hint)
}

pub fn review() -> Choice {
    button("Review")
        .does(|gui| gui.begin_study(Study::Review(Review::default()), gui.session().game().clone()))
}

pub fn undo_redo(gui: &Gui) -> [Choice; 2] {
    [
        button("Undo").icon(Icon::Undo).enabled(gui.table.can_undo()).asks(Intent::Undo),
        button("Redo").icon(Icon::Redo).enabled(gui.table.can_redo()).asks(Intent::Redo),
    ]
}

pub fn draw_resign(gui: &Gui) -> [Choice; 2] {
    let (session, side) = (gui.session(), gui.session().acting_side());
    let may_end = session.has_human() && !session.is_over();
    [
        button("Offer draw")
            .or_shorter("Draw")
            .icon(Icon::Draw)
            .enabled(may_end)
            .asks(Intent::OfferDraw(side)),
        button("Resign").icon(Icon::Flag).enabled(may_end).does(|gui| gui.resign()),
    ]
}

pub fn browse(gui: &Gui) -> [Choice; 4] {
    let (shown, played) = (gui.table.turns_shown(), gui.session().game().history().len());
    [
        ("First position", Icon::First, 0),
        ("Previous turn", Icon::Left, shown.saturating_sub(1)),
        ("Next turn", Icon::Right, played.min(shown + 1)),
        ("Latest position", Icon::Last, played),
    ]
    .map(|(label, icon, turns)| {
        button(label).only_icon(icon).enabled(turns != shown).asks(Intent::Browse(turns))
    })
}

pub fn pause() -> Choice {
    button("Pause").icon(Icon::Pause).asks(Intent::Pause(true))
}

pub fn library() -> Choice {
    button("Library").does(|gui| {
        gui.send(Errand::ReadLibrary);
        gui.open(Dialog::Library(false));
    })
}

pub fn flip() -> Choice {
    button("Flip").icon(Icon::Flip).asks(Intent::Flip)
}

pub fn menu() -> Choice {
    button("Menu").icon(Icon::Menu).opens(Dialog::Menu)
}

pub fn new_game() -> Choice {
    button("New game").does(|gui| gui.open(Dialog::NewGame(gui.settings.new_game.clone())))
}

pub fn rematch(gui: &mut Gui) {
    gui.start(gui.session().rematch(platform::fresh_seed()));
}

fn has_huffing(gui: &Gui) -> bool {
    gui.session().game().start().rules().captures() == Captures::Huff
}
