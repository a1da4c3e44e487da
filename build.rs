//! Lists the folders of `assets/locales`, so that adding a language takes no change to the code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts/extra");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let (mut languages, mut extras) = (Vec::new(), Vec::new());
    for folder in sorted("assets/locales")?.into_iter().filter(|path| path.is_dir()) {
        let (tag, mut messages) = (name_of(&folder), String::new());
        for file in sorted(&folder)?.into_iter().filter(|it| name_of(it).ends_with(".ftl")) {
            messages += &(fs::read_to_string(file)? + "\n");
        }
        let joined = out.join(format!("{tag}.ftl"));
        fs::write(&joined, messages)?;
        languages.push((tag, fs::read_to_string(folder.join("language.json"))?));
        extras.push(joined);
    }
    extras.extend(sorted(env::current_dir()?.join("assets/fonts/extra"))?);
    let row = |path: &PathBuf| format!("({:?}, include_bytes!({path:?})),", name_of(path));
    fs::write(out.join("extras.rs"), format!("&[{}]", String::from_iter(extras.iter().map(row))))?;
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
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
