//! Localization: the locale files, bidirectional text, and loading.

mod loading;
mod messages;
mod order;
