//! The shape of the source: which files may use which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Each may use only those before it.
const LAYERS: [&str; 19] = [
    "rules",
    "record",
    "engine",
    "journey",
    "caravan",
    "theme",
    "view",
    "text",
    "sound",
    "game",
    "progress",
    "platform",
    "storage",
    "onboarding",
    "start",
    "transfer",
    "clip",
    "app",
    "cli",
];
const APP_LAYERS: [&str; 7] = ["shared", "gameplay", "input", "board", "audio", "ui", "access"];

type Module = Vec<String>;

fn read(path: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
    for file in fs::read_dir(path).unwrap().map(|file| file.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let inner = [&module[..], &[name.to_owned()]].concat();
        if file.is_dir() {
            read(&file, inner, sources);
        } else {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]").next().unwrap().lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(if name == "mod" { module.clone() } else { inner }, code);
        }
    }
}

/// Every path in the code that starts in this crate, with `use` trees spelled out.
fn paths(module: &Module, code: &str) -> Vec<Module> {
    let spaced =
        code.replace("pub(in crate", "").replace("pub(crate)", "").replace("pub(super)", "");
    let spaced = spaced.replace("::", " → ");
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let spaced: String =
        spaced.chars().map(|it| if is_word(it) { it.into() } else { format!(" {it} ") }).collect();
    let (mut found, mut path, mut prefixes, mut goes_on) =
        (Vec::new(), Module::new(), Vec::new(), false);
    for token in spaced.split_whitespace() {
        match token {
            "→" => {}
            "{" if goes_on => prefixes.push(path.clone()),
            word if word.starts_with(is_word)
                && (goes_on || path.is_empty() || prefixes.last() == Some(&path)) =>
            {
                path.push(word.into());
            }
            other => {
                found.extend((prefixes.last() != Some(&path)).then_some(path));
                if other == "}" {
                    prefixes.pop();
                }
                path = prefixes.last().cloned().unwrap_or_default();
                path.extend(other.starts_with(is_word).then(|| other.into()));
            }
        }
        goes_on = token == "→";
    }
    let absolute = |path: Module| {
        let ups = path.iter().take_while(|&part| part == "super").count();
        match path.first()?.as_str() {
            "crate" => Some(path[1..].to_vec()),
            "super" if path.len() > ups => {
                Some([&module[..module.len() - ups], &path[ups..]].concat())
            }
            _ => None,
        }
    };
    found.into_iter().filter_map(absolute).collect()
}

/// The files that each file uses. A folder's own file uses all that are in it.
fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")), Module::new(), &mut sources);
    sources.retain(|module, _| LAYERS.contains(&&*module[0]));
    let file_of = |path: Module| {
        (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|it| sources.contains_key(it))
    };
    let uses = |(module, code): (&Module, &String)| {
        let children =
            sources.keys().filter(|other| other[..other.len() - 1] == module[..]).cloned();
        let used = paths(module, code).into_iter().filter_map(file_of).chain(children);
        (module.clone(), used.filter(|other| other != module).collect())
    };
    sources.iter().map(uses).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let place = |layers: &[&str], name: Option<&String>| {
        layers.iter().position(|it| Some(*it) == name.map(String::as_str))
    };
    for (module, used) in graph() {
        for other in used {
            assert!(
                place(&LAYERS, other.first()) <= place(&LAYERS, module.first()),
                "{module:?} uses {other:?}"
            );
            if let (Some(own), "app") = (place(&APP_LAYERS, module.get(1)), &*other[0]) {
                assert!(
                    place(&APP_LAYERS, other.get(1)).is_some_and(|it| it <= own),
                    "{module:?} uses {other:?}"
                );
            }
        }
    }
}

#[test]
fn the_app_has_no_circle_of_imports() {
    let mut left = graph();
    left.retain(|module, _| module[0] == "app");
    let named = |path: &str| path.split('/').map(String::from).collect::<Module>();
    // The graph follows a page through the prelude to the files that the prelude re-exports.
    assert!(left[&named("app/ui/pages/title")].contains(&named("app/ui/prelude")));
    assert!(
        left[&named("app/ui/prelude")]
            .is_superset(&["app/ui/state", "app/shared", "app/ui/widgets"].map(named).into())
    );
    while let Some(leaf) =
        left.keys().find(|&it| left[it].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or use one: {:?}", left.keys());
}
