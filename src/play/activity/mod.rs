//! The things that can be done at the table. Each owns its intents, its engine task and its scene.

mod analysis;
mod coach;
mod contract;
mod editor;
mod editor_state;
mod exercise;
mod highlights;
mod inquest;
mod mailbox;
mod playing;
mod replay;
mod review;
mod saved;
mod study;

pub use self::{
    analysis::Analysis,
    contract::{Activity, Question},
    editor::{Edit, Editor},
    exercise::{Attempt, Exercise},
    highlights::{Highlight, Kind},
    inquest::Inquest,
    mailbox::Handover,
    playing::{GameIntent, Playing},
    replay::{Replay, ReplayIntent},
    review::{Review, ReviewIntent},
    saved::SavedStudy,
    study::{Study, StudyKind},
};
