//! What the board shows, derived from the current game, the activity and the engine's status.

use super::{
    activity::{Activity, BoardActivity, CurrentGame, Study},
    engine_status::EngineStatus,
    session::Session,
};
use crate::{
    record::GameInfo,
    rules::Side,
    view::{BoardScene, Msg, Narration, names},
};

/// Read-only access to the three resources that decide what the board shows.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub game: &'a CurrentGame,
    pub activity: &'a Activity,
    pub engine: &'a EngineStatus,
}

impl<'a> BoardView<'a> {
    /// The current game's session, even while a study is open.
    pub fn session(self) -> &'a Session {
        self.game.session()
    }

    pub fn study(self) -> Option<&'a Study> {
        self.activity.study()
    }

    /// The open study, or else the current game.
    pub fn shown(self) -> &'a dyn BoardActivity {
        self.activity.shown(self.game)
    }

    /// The side at the bottom of the screen.
    pub fn viewpoint(self) -> Side {
        self.activity.viewpoint(self.game)
    }

    pub fn scene(self) -> BoardScene {
        self.shown().scene(self.viewpoint())
    }

    /// The game that is being played or replayed, if it is unfinished.
    pub fn unfinished_game(self) -> Option<&'a GameInfo> {
        self.activity.unfinished_game(self.game)
    }

    pub fn check_help_allowed(self) -> Result<(), Msg> {
        self.activity.check_help_allowed(self.game)
    }

    /// The text beside the board.
    pub fn narration(self) -> Narration {
        let mut narration = self.shown().narration();
        // An activity knows what it has asked of the engine, but not that no answer is coming.
        if self.engine.has_failed() {
            narration.notes.retain(|note| *note != Msg::SeekingHint);
            narration.prompt.take_if(|prompt| *prompt == Msg::Thinking);
            if let Msg::IsThinking { side } = narration.headline {
                narration.headline = Msg::ToMove { who: names::side(side).into() };
            }
        }
        let failure = self.engine.failure().cloned().map(Msg::from);
        let alert = failure.or(self.activity.alert().cloned()).or(narration.alert);
        Narration { alert, ..narration }
    }
}
