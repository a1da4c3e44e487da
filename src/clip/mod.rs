//! A game's best chain as a looping GIF. `app/clip_recorder.rs` replays the chain on the board, and
//! passes screenshots of it through [`WindowPixels::crop`] to a [`GifEncoder`].

mod encoder;
mod frame;
mod lossy_lzw;
#[cfg(test)]
mod tests;

pub use self::{
    encoder::{FRAME_TIME, GifEncoder},
    frame::{ClipFrame, WindowPixels, clip_size},
};
use crate::{
    game::{Session, game_stats},
    platform,
    rules::{Game, Side},
    view::{BoardScene, Mover, Timeline},
};

/// A finished clip.
#[derive(Debug, PartialEq, Eq)]
pub struct Clip {
    pub file_name: String,
    pub gif: Vec<u8>,
    pub jumps: usize,
    pub side: Side,
}

/// What the board shows for a clip.
pub struct ChainReplay {
    pub before: BoardScene,
    pub timeline: Timeline,
    pub after: BoardScene,
    jumps: usize,
    side: Side,
}

/// The index of the turn that a finished game offers as a clip. A lone player is offered only a
/// chain of their own.
pub fn chain_to_save(session: &Session) -> Option<usize> {
    if !session.is_over() {
        return None;
    }
    game_stats::best_chain_by(session.game(), session.lone_human())
}

impl ChainReplay {
    pub fn new(game: &Game, index: usize, viewpoint: Side) -> Self {
        let report = &game.history()[index];
        Self {
            before: BoardScene::in_game(game, game.position_after(index), viewpoint),
            timeline: Timeline::of_turn(game, index + 1, Mover::Player),
            after: BoardScene::after_turns(game, index + 1, viewpoint),
            jumps: game_stats::jump_count(report),
            side: report.side(),
        }
    }

    /// How long the turn takes on the board, with its slow stretches.
    pub fn seconds(&self) -> f32 {
        let slowdowns = self.timeline.slowdowns.iter();
        let added = slowdowns.map(|it| (it.end - it.start) * (1.0 / it.speed - 1.0));
        self.timeline.duration + added.sum::<f32>()
    }

    pub fn clip(&self, gif: Vec<u8>) -> Clip {
        let date = platform::local_date(platform::now());
        let file_name = format!("alquerque-chain-of-{}-{date}.gif", self.jumps);
        Clip { file_name, gif, jumps: self.jumps, side: self.side }
    }
}
