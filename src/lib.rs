//! Alquerque, the ancestor of draughts, with Dama and R. C. Bell's rules.
//!
//! [`rules`] is the library. The other modules make up the game and may change in any release.

#[warn(missing_docs)]
pub mod rules;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod archive;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod arena;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod record;
