//! Where the desktop keeps its files.

use std::{env, path::PathBuf};

pub fn data_folder() -> PathBuf {
    let chosen = env::var_os("ALQUERQUE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || {
        directories::ProjectDirs::from("", "", "alquerque").map(|folders| folders.data_dir().into())
    };
    chosen.or_else(usual).unwrap_or_else(|| ".alquerque".into())
}
