//! The activities that use the board: the current game, and the studies (a lesson or puzzle, the
//! analysis board, the editor, a review, a replay). Each implements [`BoardActivity`].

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
mod router;
mod saved;
mod studies;
mod study;

pub use self::{
    analysis::Analysis,
    board_activity::{BoardActivity, EngineQuery},
    current_game::CurrentGame,
    editor::Editor,
    exercise::{AttemptState, Exercise},
    key_moments::{KeyMoment, KeyMomentKind},
    link_status::SentVia,
    losing_move_search::LosingMoveSearch,
    replay::Replay,
    review::Review,
    router::Activity,
    saved::SavedStudy,
    study::{Study, StudyKind},
};
