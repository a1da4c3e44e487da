//! The contents and the buttons of each kind of study, which `pages/study.rs` lays out.

pub mod analysis;
pub mod editor;
pub mod exercise;
pub mod replay;
pub mod review;
