//! Gathers the folders of `assets`, so that a new language, theme or emblem takes no change to the code.
//!
//! `OUT_DIR/extra` gets the files that the page downloads when it needs them, and that the desktop
//! embeds.

#[cfg(feature = "gui")]
mod svg;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// The page has these themes' shaders without a download, because everyone can choose them.
const BUILT_IN_THEMES: [&str; 3] = ["andalus", "comoros", "plain"];

fn main() -> io::Result<()> {
    for folder in ["caravan", "emblems", "fonts/extra", "locales", "map", "themes"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let extra = out.join("extra");
    if extra.exists() {
        fs::remove_dir_all(&extra)?;
    }
    fs::create_dir(&extra)?;

    let themes = folders_in("assets/themes")?;
    write_languages(&out, &themes)?;
    write_themes(&out, &themes)?;
    for font in files_in("assets/fonts/extra")? {
        fs::copy(&font, extra.join(name_of(&font)))?;
    }
    #[cfg(feature = "gui")]
    for folder in ["caravan", "emblems", "map"] {
        let files = files_in(Path::new("assets").join(folder))?;
        fs::write(extra.join(format!("{folder}.json")), svg::to_json(&files)?)?;
    }

    #[cfg(feature = "windowed")]
    embed_windows_icon()?;

    // No absolute paths, because cargo reuses this script's output after the checkout has moved.
    let entries = files_in(&extra)?.into_iter().map(|file| {
        let name = name_of(&file);
        format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/extra/{name}\"))),")
    });
    fs::write(out.join("extras.rs"), format!("&[{}]", String::from_iter(entries)))
}

/// Explorer shows this icon, and the Task Manager this name.
#[cfg(feature = "windowed")]
fn embed_windows_icon() -> io::Result<()> {
    const ICON: &str = "packaging/alquerque.ico";
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Alquerque")
        .set("FileDescription", "Alquerque")
        .compile()
}

/// Joins each language's messages into one file. English is compiled in.
fn write_languages(out: &Path, themes: &[PathBuf]) -> io::Result<()> {
    let mut languages = Vec::new();
    for folder in folders_in("assets/locales")? {
        let tag = name_of(&folder);
        let joined = format!("{tag}.ftl");
        let mut files = files_in(&folder)?;
        files.retain(|file| name_of(file).ends_with(".ftl"));
        for theme in themes {
            let own = theme.join(&joined);
            files.push(if own.exists() { own } else { theme.join("en.ftl") });
        }
        let messages = files.iter().map(|file| read(file)).collect::<io::Result<Vec<_>>>()?;
        let target = if tag == "en" { out.to_owned() } else { out.join("extra") };
        fs::write(target.join(joined), messages.join("\n"))?;
        languages.push((tag, read(&folder.join("language.json"))?));
    }
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
}

/// Writes a list of `(theme, contents)` for each kind of data file, and sorts out the shaders.
fn write_themes(out: &Path, themes: &[PathBuf]) -> io::Result<()> {
    for kind in ["theme", "contrast", "sounds", "music"] {
        let mut list = Vec::new();
        for theme in themes {
            list.push((name_of(theme), read(&theme.join(format!("{kind}.json")))?));
        }
        fs::write(out.join(format!("{kind}_files.rs")), format!("&{list:?}"))?;
    }
    let mut built_in = Vec::new();
    for theme in themes {
        let id = name_of(theme);
        for shader in ["table.wgsl", "pieces.wgsl"] {
            let name = format!("{id}-{shader}");
            let source = read(&theme.join(shader))?;
            if BUILT_IN_THEMES.contains(&id.as_str()) {
                built_in.push((name, source));
            } else {
                fs::write(out.join("extra").join(name), source)?;
            }
        }
    }
    fs::write(out.join("built_in_shaders.rs"), format!("&{built_in:?}"))
}

fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path)
        .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// Sorted, and without hidden files such as `.DS_Store`.
fn files_in(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn folders_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    Ok(files_in(folder)?.into_iter().filter(|path| path.is_dir()).collect())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
