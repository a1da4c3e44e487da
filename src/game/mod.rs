//! Playing and studying, without drawing or storage.
//!
//! [`Activity`] takes a [`PlayCommand`], passes it to the [`CurrentGame`] or to the open study, and
//! returns the events that follow. A [`Session`] is one game with its seats, clock and match.

pub mod activity;
pub mod announcer;
mod board_view;
pub mod caption;
mod commands;
mod engine_status;
pub mod game_stats;
mod history_cursor;
pub mod labels;
mod line_preview;
mod link_update;
mod move_input;
mod new_game;
mod odds;
pub mod openings;
mod preparation_input;
pub mod remarks;
pub mod script;
mod session;
mod stopwatch;
pub mod thinking_time;
mod turn_builder;
mod undo_history;

pub use self::{
    activity::{Activity, BoardActivity, CurrentGame},
    board_view::BoardView,
    commands::{GameCommand, OpenStudy, PlayCommand},
    engine_status::EngineStatus,
    link_update::{LinkRefusal, LinkUpdate},
    move_input::Hint,
    new_game::{GameMode, GameOptions, GameSetup, LinkSetup},
    session::Session,
    stopwatch::TickContext,
    turn_builder::{TurnBuilder, TurnPrompt},
};
