//! The rules of Alquerque, Dama and Bell's game, free of any interface.
//!
//! A [`RuleSet`] chooses the game. A [`Position`] knows its legal [`Turn`]s, a [`Draft`] builds
//! one hop by hop, and a [`Game`] adds the history that draws depend on.
//!
//! ```
//! use alquerque::rules::{Game, Illegal, Position, RuleSet, Side};
//!
//! let rules: RuleSet = "dama,captures=forced".parse()?;
//! let mut game = Game::new(Position::start(rules));
//! game.play("c2-c3".parse()?)?;
//! assert_eq!(game.position().side_to_move(), Side::Black);
//!
//! // Every refusal has a reason.
//! assert_eq!(game.play("b3-b2".parse()?).unwrap_err(), Illegal::Occupied("b2".parse()?));
//!
//! let report = game.play("c4xc2".parse()?)?;
//! assert_eq!(report.hops().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod draft;
mod game;
mod generate;
mod illegal;
mod notation;
mod outcome;
mod perft;
mod piece;
mod point_set;
mod position;
mod reach;
mod report;
mod rule_set;
mod setup;
mod turn;

pub use board::Point;
pub use draft::Draft;
pub use game::Game;
pub use illegal::Illegal;
pub(crate) use notation::quote;
pub use notation::{PointError, RuleSetError, TurnError};
pub use outcome::{Ending, Outcome};
#[doc(hidden)]
pub use piece::BySide;
pub use piece::{Piece, Side};
pub use point_set::{PointSet, Points};
pub use position::Position;
pub use report::{Hop, MissedJump, Report};
pub use rule_set::{Captures, Directions, FarRow, Preset, Return, RuleSet};
pub use setup::{PositionError, Setup};
pub use turn::Turn;

/// How many pieces a side starts with, and the most that it can have.
pub const PIECES_PER_SIDE: usize = 12;
