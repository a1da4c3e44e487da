//! The rules of Alquerque and its kin, free of any interface.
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
//!
//! Each [`Preset`] brings a [`Board`], which knows its points and lines. `parse` reads a point or a
//! turn of any board; [`Board::parse_turn`] also checks that the points are on that board.
//!
//! ```
//! use alquerque::rules::{Game, Position, Preset};
//!
//! let mut game = Game::new(Position::start(Preset::Awithlaknannai.rules()));
//! let board = game.position().board();
//! for turn in ["d2-e2", "f2xd2"] {
//!     game.play(board.parse_turn(turn)?)?;
//! }
//! assert_eq!((board.points() - game.position().occupied()).len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod draft;
mod game;
mod illegal;
pub(crate) mod kernel;
mod legal_turns;
mod notation;
mod outcome;
mod piece;
mod point;
mod point_set;
mod position;
mod report;
mod rule_set;
mod set_operators;
mod setup;
mod turn;

pub use board::Board;
pub(crate) use board::MAX_PIECES_PER_SIDE;
pub use draft::Draft;
pub use game::Game;
pub use illegal::Illegal;
pub(crate) use legal_turns::TooManyChains;
pub(crate) use notation::quote;
pub use notation::{PointError, RuleSetError, TurnError};
pub use outcome::{Ending, Outcome};
#[doc(hidden)]
pub use piece::BySide;
pub use piece::{Piece, Side};
pub use point::Point;
pub use point_set::{PointSet, Points};
pub use position::Position;
pub use report::{Hop, MissedJump, Report};
pub use rule_set::{Captures, Directions, FarRow, Preset, Return, RuleSet};
pub use setup::{PositionError, Setup};
pub use turn::Turn;
