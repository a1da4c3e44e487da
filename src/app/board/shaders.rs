//! The shaders. They are compiled into the program, so that it runs from any folder, except for the
//! tables that a browser downloads.

use std::collections::HashMap;

use bevy::{asset::uuid_handle, ecs::system::SystemParam, prelude::*};

use crate::{
    app::shared::{ThemeSource, ThemeSources},
    theme::Theme,
};

pub(super) const PIECE: Handle<Shader> = uuid_handle!("6c1f0a52-0002-4c7e-9a41-a19e72e0e000");
pub(super) const SHAPE: Handle<Shader> = uuid_handle!("6c1f0a52-0003-4c7e-9a41-a19e72e0e000");
pub(super) const MAGNIFY: Handle<Shader> = uuid_handle!("6c1f0a52-0005-4c7e-9a41-a19e72e0e000");

/// What `scenery.wgsl` takes from a theme's `table.wgsl`.
const SCENERY_IMPORTS: &str = "{scenery_colour, cut_out_distance, LINE_WOBBLE}";
/// What `prop.wgsl` takes from it.
const PROP_IMPORTS: &str = "{prop_colour, PROP_SHADOW}";

macro_rules! shader {
    ($name:literal $(, $imports:expr)?) => {
        Shader::from_wgsl($($imports +)? include_str!(concat!("../../../assets/shaders/", $name)), $name)
    };
}

#[derive(Resource, Default)]
struct ShaderLibrary {
    /// Shaders that others import. An asset lives only while something holds its handle.
    imported: Vec<Handle<Shader>>,
    by_theme: HashMap<&'static str, BakeShaders>,
}

/// `scenery.wgsl`, `prop.wgsl` and `atlas.wgsl`, each joined to one theme's functions.
#[derive(Clone)]
pub(super) struct BakeShaders {
    pub scenery: Handle<Shader>,
    pub prop: Handle<Shader>,
    pub atlas: Handle<Shader>,
}

/// Makes each theme's shaders when they are first asked for.
#[derive(SystemParam)]
pub(super) struct ThemeShaders<'w> {
    pub sources: ResMut<'w, ThemeSources>,
    library: ResMut<'w, ShaderLibrary>,
    assets: ResMut<'w, Assets<Shader>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShaderLibrary>().add_systems(PreStartup, add_shaders);
}

fn add_shaders(mut library: ResMut<ShaderLibrary>, mut shaders: ResMut<Assets<Shader>>) -> Result {
    let imported = [
        shader!("common.wgsl"),
        shader!("geometry.wgsl"),
        shader!("atlas_layout.wgsl"),
        shader!("hand.wgsl"),
    ];
    library.imported.extend(imported.map(|shader| shaders.add(shader)));
    shaders.insert(&PIECE, shader!("piece.wgsl"))?;
    shaders.insert(&SHAPE, shader!("shape.wgsl"))?;
    shaders.insert(&MAGNIFY, shader!("magnify.wgsl"))?;
    Ok(())
}

impl ThemeShaders<'_> {
    /// `None` until the theme's sources have loaded.
    pub fn get(&mut self, theme: &Theme) -> Option<BakeShaders> {
        if let Some(shaders) = self.library.by_theme.get(theme.id) {
            return Some(shaders.clone());
        }
        let ThemeSource { table, pieces } = self.sources.get(theme)?;
        let prefix = format!("alquerque::themes::{}", theme.id.replace('-', "_"));
        for (source, part) in [(table, "table"), (pieces, "pieces")] {
            let source = format!("#define_import_path {prefix}_{part}\n{source}");
            let module = Shader::from_wgsl(source, format!("{}/{part}.wgsl", theme.id));
            self.library.imported.push(self.assets.add(module));
        }
        let scenery =
            shader!("scenery.wgsl", format!("#import {prefix}_table::{SCENERY_IMPORTS}\n"));
        let prop = shader!("prop.wgsl", format!("#import {prefix}_table::{PROP_IMPORTS}\n"));
        let atlas = shader!("atlas.wgsl", format!("#import {prefix}_pieces::piece_colour\n"));
        let [scenery, prop, atlas] = [scenery, prop, atlas].map(|it| self.assets.add(it));
        let shaders = BakeShaders { scenery, prop, atlas };
        self.library.by_theme.insert(theme.id, shaders.clone());
        Some(shaders)
    }
}
