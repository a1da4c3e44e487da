//! Alquerque, the ancestor of draughts, with Dama, Sholo Guti and their kin.
//!
//! [`rules`] is the library. The other modules make up the game and may change in any release. They
//! are public only for the programs and the tests. Each module imports only modules that are
//! declared above it.

#[warn(missing_docs)]
pub mod rules;

#[doc(hidden)]
pub mod record;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod journey;

#[doc(hidden)]
pub mod caravan;

#[doc(hidden)]
pub mod theme;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod sound;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod progress;

#[doc(hidden)]
pub mod platform;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod onboarding;

#[doc(hidden)]
pub mod start;

#[doc(hidden)]
pub mod transfer;

#[doc(hidden)]
pub mod clip;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
