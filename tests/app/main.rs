//! The game as a player meets it: through pointer and key events, menus and a real window.

mod assists;
#[cfg(target_os = "linux")]
mod at_spi;
mod boards;
mod caravan;
mod clips;
#[cfg(target_os = "linux")]
mod desktop;
mod driver;
mod emblems;
mod fit;
mod handling;
mod held;
mod interruptions;
mod languages;
mod learning;
mod menus;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod pictures_support;
mod prizes;
mod quiet;
mod reader;
mod saving;
mod screens;
mod sounds;
mod speed;
mod staging;
#[cfg(target_os = "linux")]
mod table_pictures;
mod tables;
mod text_size;
mod transitions;
mod travellers;
mod turns;
mod two_players;
mod walk;
#[cfg(target_os = "linux")]
mod window;
