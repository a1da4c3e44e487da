//! The shaders, which are compiled into the program so that it runs from any folder.

use bevy::{asset::uuid_handle, prelude::*};

pub(super) const SCENERY: Handle<Shader> = uuid_handle!("6c1f0a52-0001-4c7e-9a41-a19e72e0e000");
pub(super) const PIECE: Handle<Shader> = uuid_handle!("6c1f0a52-0002-4c7e-9a41-a19e72e0e000");
pub(super) const SHAPE: Handle<Shader> = uuid_handle!("6c1f0a52-0003-4c7e-9a41-a19e72e0e000");
pub(super) const ATLAS: Handle<Shader> = uuid_handle!("6c1f0a52-0004-4c7e-9a41-a19e72e0e000");

macro_rules! shader {
    ($name:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../assets/shaders/", $name)), $name)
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
        shader!("site.wgsl"),
        shader!("cells.wgsl"),
        shader!("hand.wgsl"),
        shader!("andalus.wgsl"),
        shader!("andalus_pieces.wgsl"),
        shader!("comoros.wgsl"),
        shader!("comoros_pieces.wgsl"),
        shader!("plain.wgsl"),
        shader!("plain_pieces.wgsl"),
    ];
    commands.insert_resource(ShaderLibrary(library.map(|shader| shaders.add(shader)).into()));
    shaders.insert(&SCENERY, shader!("scenery.wgsl"))?;
    shaders.insert(&ATLAS, shader!("atlas.wgsl"))?;
    shaders.insert(&PIECE, shader!("piece.wgsl"))?;
    shaders.insert(&SHAPE, shader!("shape.wgsl"))?;
    Ok(())
}
