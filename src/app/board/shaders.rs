//! The shaders, which are compiled into the program so that it runs from any folder.

use bevy::{asset::uuid_handle, prelude::*};

use crate::{
    app::shared::theme::{ThemeStyle, style_of},
    storage::Theme,
};

pub(super) const SCENERY: Handle<Shader> = uuid_handle!("6c1f0a52-0001-4c7e-9a41-a19e72e0e000");
pub(super) const PIECE: Handle<Shader> = uuid_handle!("6c1f0a52-0002-4c7e-9a41-a19e72e0e000");
pub(super) const SHAPE: Handle<Shader> = uuid_handle!("6c1f0a52-0003-4c7e-9a41-a19e72e0e000");
pub(super) const ATLAS: Handle<Shader> = uuid_handle!("6c1f0a52-0004-4c7e-9a41-a19e72e0e000");

pub(super) const MAGNIFY: Handle<Shader> = uuid_handle!("6c1f0a52-0005-4c7e-9a41-a19e72e0e000");

macro_rules! shader {
    ($name:literal $(, $imports:expr)?) => {
        Shader::from_wgsl($($imports +)? include_str!(concat!("../../../assets/shaders/", $name)), $name)
    };
}

/// Shaders that others import. An asset lives only while something holds its handle.
#[derive(Resource)]
struct ShaderLibrary(#[expect(dead_code, reason = "held, never read")] Vec<Handle<Shader>>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, add_shaders);
}

fn add_shaders(mut commands: Commands, mut shaders: ResMut<Assets<Shader>>) -> Result {
    let library = [
        shader!("common.wgsl"),
        shader!("geometry.wgsl"),
        shader!("atlas_layout.wgsl"),
        shader!("hand.wgsl"),
    ];
    let of_themes = Theme::ALL.map(style_of).into_iter().flat_map(
        |ThemeStyle { shader_module: module, shaders, .. }| {
            [(shaders[0], ""), (shaders[1], "_pieces")]
                .map(|(source, part)| Shader::from_wgsl(source, format!("{module}{part}.wgsl")))
        },
    );
    let handles = library.into_iter().chain(of_themes).map(|shader| shaders.add(shader));
    commands.insert_resource(ShaderLibrary(handles.collect()));
    shaders.insert(
        &SCENERY,
        shader!("scenery.wgsl", theme_imports("::{scenery_colour, cut_out_distance}")),
    )?;
    shaders.insert(&ATLAS, shader!("atlas.wgsl", theme_imports("_pieces::piece_colour")))?;
    shaders.insert(&PIECE, shader!("piece.wgsl"))?;
    shaders.insert(&SHAPE, shader!("shape.wgsl"))?;
    shaders.insert(&MAGNIFY, shader!("magnify.wgsl"))?;
    Ok(())
}

/// WGSL that imports `items` from the theme whose name is set as a shader def.
fn theme_imports(items: &str) -> String {
    let import = |ThemeStyle { shader_module: module, .. }: &ThemeStyle| {
        format!("#ifdef {}\n#import alquerque::{module}{items}\n#endif\n", module.to_uppercase())
    };
    Theme::ALL.map(style_of).map(import).concat()
}
