//! The resumable studies in storage: one of each kind, from the window that changed it last.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{ReadError, decode, encode, version_of};
use crate::{
    game::activity::{SavedStudy, StudyKind},
    platform::backend::{Precondition, StorageWrite, WriteOp},
};

pub const STUDIES_PREFIX: &str = "studies/";

#[derive(Default)]
pub struct StudyFiles {
    studies: BTreeMap<StudyKind, SavedStudy>,
    /// The texts that storage has yet to confirm.
    unwritten: BTreeMap<StudyKind, String>,
    /// The keys that hold a newer format, which must not be overwritten.
    newer: BTreeSet<String>,
}

fn key_of(kind: StudyKind) -> String {
    let name = match kind {
        StudyKind::Analysis => "analysis",
        StudyKind::Editor => "editor",
        StudyKind::Review => "review",
        StudyKind::Run => "run",
        StudyKind::Daily => "daily",
    };
    format!("{STUDIES_PREFIX}{name}")
}

impl StudyFiles {
    /// Returns the save time and the study, or `None` if the study was finished.
    pub fn read(&mut self, key: &str, text: &str) -> Result<Option<(u64, SavedStudy)>, ReadError> {
        if version_of(text) == Err(ReadError::Newer) {
            self.newer.insert(key.into());
            return Err(ReadError::Newer);
        }
        let stored = decode::<Option<SavedStudy>>(text)?;
        let Some(study) = stored.data else { return Ok(None) };
        self.studies.insert(study.kind(), study.clone());
        Ok(Some((stored.saved_at, study)))
    }

    /// Takes all of this window's studies, and queues a write for each that has changed.
    pub fn update(&mut self, studies: Vec<SavedStudy>, now: u64) {
        let studies = BTreeMap::from_iter(studies.into_iter().map(|it| (it.kind(), it)));
        for &kind in studies.keys().chain(self.studies.keys()) {
            let study = studies.get(&kind);
            if study != self.studies.get(&kind) && !self.newer.contains(&key_of(kind)) {
                self.unwritten.insert(kind, encode(&study, now));
            }
        }
        self.studies = studies;
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    pub fn pending_writes(&self) -> impl Iterator<Item = (StudyKind, StorageWrite)> {
        self.unwritten.iter().map(|(&kind, text)| {
            let op = WriteOp::Put(text.clone());
            (kind, StorageWrite { key: key_of(kind), precondition: Precondition::Anything, op })
        })
    }

    pub fn confirm(&mut self, kind: StudyKind, sent: &WriteOp) {
        if matches!(sent, WriteOp::Put(text) if self.unwritten.get(&kind) == Some(text)) {
            self.unwritten.remove(&kind);
        }
    }
}
