//! The languages: their files, their order on a line, and their loading.

mod loading;
mod messages;
mod order;
