//! The game as a player meets it: through pointer and key events, menus and a real window.

mod assists;
mod boards;
mod driver;
mod fit;
mod handling;
mod interruptions;
mod learning;
mod menus;
mod quiet;
mod saving;
mod screens;
mod turns;
mod two_players;
#[cfg(target_os = "linux")]
mod window;
