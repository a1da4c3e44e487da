//! The read-only commands `library` and `profile`.

use std::io::{self, Write};

use crate::{
    platform,
    progress::{Profile, ResultCounts},
    record::pdn,
    rules::Preset,
    storage::{Library, Store},
};

/// Reads the profile and the library, and prints a warning for each record that cannot be read.
pub fn read() -> Result<(Profile, Library), String> {
    let (profile, library, unreadable_keys) = Store::read_all(platform::open_storage())
        .map_err(|cause| format!("the saved games cannot be read: {cause}"))?;
    for key in unreadable_keys {
        eprintln!("warning: {key:?} is damaged or from a newer version, and is left out");
    }
    Ok((profile, library))
}

/// Prints every stored game as PDN, the oldest first.
pub fn library(library: &Library, out: &mut impl Write) -> io::Result<()> {
    for game in library.games().iter().rev() {
        writeln!(out, "{}", pdn::write(&game.record, platform::local_date(game.saved_at)))?;
    }
    Ok(())
}

pub fn profile(profile: &Profile, out: &mut impl Write) -> io::Result<()> {
    let results = profile.results();
    let beaten: String =
        profile.beaten_levels().iter().map(|it| format!(" {}", it.number())).collect();
    let aids = || results.iter().filter_map(|result| result.aids);
    writeln!(out, "beaten:{beaten}")?;
    writeln!(out, "solved: {}", profile.solved_count())?;
    writeln!(out, "games: {}", results.len())?;
    writeln!(out, "hints: {}", aids().map(|aids| u64::from(aids.hints)).sum::<u64>())?;
    writeln!(out, "undos: {}", aids().map(|aids| u64::from(aids.undos)).sum::<u64>())?;
    for (rules, level, ResultCounts { won, drawn, lost }) in profile.statistics() {
        writeln!(out, "{rules} level {}: won {won}, drawn {drawn}, lost {lost}", level.number())?;
    }
    for &preset in Preset::ALL {
        if let Some((_, rating)) = profile.achievements().ratings(preset).last() {
            writeln!(out, "rating {}: {}", preset.rules(), rating.points())?;
        }
    }
    Ok(())
}
