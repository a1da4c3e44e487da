//! The game as a player meets it: through pointer and key events, menus and a real window.

mod assists;
mod driver;
mod interruptions;
mod menus;
mod turns;
#[cfg(target_os = "linux")]
mod window;
