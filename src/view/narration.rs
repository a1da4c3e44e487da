//! The status text beside the board.

use super::message::Msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration<T = Msg> {
    /// Whose turn it is, or the result.
    pub headline: T,
    /// Why the latest click was refused, or what went wrong.
    pub alert: Option<T>,
    /// What to do now.
    pub prompt: Option<T>,
    /// Explanations of what has happened, which stay until the next turn.
    pub notes: Vec<T>,
    pub last_turn: Option<T>,
}

impl Narration {
    pub fn with_headline(headline: Msg) -> Self {
        Self { headline, alert: None, prompt: None, notes: Vec::new(), last_turn: None }
    }

    pub fn map<T>(&self, translate: impl Fn(&Msg) -> T) -> Narration<T> {
        Narration {
            headline: translate(&self.headline),
            alert: self.alert.as_ref().map(&translate),
            prompt: self.prompt.as_ref().map(&translate),
            notes: self.notes.iter().map(&translate).collect(),
            last_turn: self.last_turn.as_ref().map(&translate),
        }
    }
}
