//! Lists the folders of `assets/locales`, so that adding a language takes no change to the code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts/extra");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut languages = Vec::new();
    let mut extras = Vec::new();
    for folder in sorted("assets/locales")?.into_iter().filter(|path| path.is_dir()) {
        let tag = name_of(&folder);
        let mut messages = String::new();
        for file in sorted(&folder)?.into_iter().filter(|it| name_of(it).ends_with(".ftl")) {
            messages += &(fs::read_to_string(file)? + "\n");
        }
        let joined = format!("{tag}.ftl");
        fs::write(out.join(&joined), messages)?;
        languages.push((tag, fs::read_to_string(folder.join("language.json"))?));
        extras.push(included("OUT_DIR", "/", &joined));
    }
    for font in sorted("assets/fonts/extra")? {
        extras.push(included("CARGO_MANIFEST_DIR", "/assets/fonts/extra/", &name_of(&font)));
    }
    fs::write(out.join("extras.rs"), format!("&[{}]", extras.join(",")))?;
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
}

/// An `include_bytes!` entry without an absolute path, because cargo reuses this script's output
/// after the checkout has moved.
fn included(root: &str, folder: &str, name: &str) -> String {
    format!("({name:?}, include_bytes!(concat!(env!({root:?}), {folder:?}, {name:?})))")
}

fn sorted(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
