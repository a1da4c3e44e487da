//! The things that can be done at the table. Each owns its intents, its engine task and its scene.

mod analysis;
mod board_activity;
mod coach;
mod current_game;
mod editor;
mod editor_state;
mod exercise;
mod key_moments;
mod link_status;
mod losing_move_search;
mod replay;
mod review;
mod saved;
mod study;

pub use self::{
    analysis::Analysis,
    board_activity::{BoardActivity, EngineQuery},
    current_game::{CurrentGame, GameCommand},
    editor::{Edit, Editor},
    exercise::{AttemptState, Exercise},
    key_moments::{KeyMoment, KeyMomentKind},
    link_status::SentVia,
    losing_move_search::LosingMoveSearch,
    replay::{Replay, ReplayIntent},
    review::{Review, ReviewIntent},
    saved::SavedStudy,
    study::{Study, StudyKind},
};
