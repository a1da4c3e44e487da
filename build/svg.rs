//! Reduces SVG files to lists of filled and stroked paths, so that the game needs no SVG reader.
//! `src/app/ui/widgets/illustration.rs` reads the result.

use std::{error::Error, fs, io, path::PathBuf};

use usvg::{Group, Node, Opacity, Paint, Path, Transform, Tree, tiny_skia_path::PathSegment};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A JSON object with a member for each file, named as the file is without `.svg`.
pub fn to_json(files: &[PathBuf]) -> io::Result<String> {
    let mut members = Vec::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default();
        let json = illustration(&fs::read(file)?)
            .map_err(|error| io::Error::other(format!("{}: {error}", file.display())))?;
        members.push(format!("{name:?}:{json}"));
    }
    Ok(format!("{{{}}}", members.join(",")))
}

fn illustration(svg: &[u8]) -> Result<String> {
    let tree = Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut shapes = Vec::new();
    add_group(tree.root(), Transform::identity(), &mut shapes)?;
    let size = numbers(&[tree.size().width(), tree.size().height()], 2);
    Ok(format!(r#"{{"size":[{size}],"shapes":[{}]}}"#, shapes.join(",")))
}

fn add_group(group: &Group, parent: Transform, shapes: &mut Vec<String>) -> Result<()> {
    if group.should_isolate() {
        return Err("clip paths, masks, filters and `opacity` are not supported".into());
    }
    let transform = parent.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => add_group(inner, transform, shapes)?,
            Node::Path(path) => shapes.push(shape(path, transform)?),
            Node::Image(_) | Node::Text(_) => return Err("only shapes are supported".into()),
        }
    }
    Ok(())
}

fn shape(path: &Path, transform: Transform) -> Result<String> {
    let mut members = vec![format!(r#""path":"{}""#, path_data(path))];
    if !transform.is_identity() {
        let Transform { sx, ky, kx, sy, tx, ty } = transform;
        members.push(format!(r#""transform":[{}]"#, numbers(&[sx, ky, kx, sy, tx, ty], 3)));
    }
    if let Some(fill) = path.fill() {
        let colour = rgba(fill.paint(), fill.opacity())?;
        let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
        members.push(format!(r#""fill":{{"colour":{colour:?},"is_even_odd":{is_even_odd}}}"#));
    }
    if let Some(stroke) = path.stroke() {
        members.push(format!(
            r#""stroke":{{"colour":{:?},"width":{},"cap":"{:?}","join":"{:?}","dashes":[{}]}}"#,
            rgba(stroke.paint(), stroke.opacity())?,
            stroke.width().get(),
            stroke.linecap(),
            stroke.linejoin(),
            numbers(stroke.dasharray().unwrap_or_default(), 2),
        ));
    }
    Ok(format!("{{{}}}", members.join(",")))
}

fn path_data(path: &Path) -> String {
    let command = |segment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let coordinates = Vec::from_iter(points.iter().flat_map(|point| [point.x, point.y]));
        format!("{letter}{}", numbers(&coordinates, 1))
    };
    path.data().segments().map(command).collect()
}

fn rgba(paint: &Paint, opacity: Opacity) -> Result<[u8; 4]> {
    match paint {
        Paint::Color(colour) => Ok([colour.red, colour.green, colour.blue, opacity.to_u8()]),
        _ => Err("gradients and patterns are not supported".into()),
    }
}

/// Rounded, to keep the download small, and separated by commas.
fn numbers(values: &[f32], decimals: i32) -> String {
    let scale = 10f32.powi(decimals);
    let rounded = values.iter().map(|value| ((value * scale).round() / scale).to_string());
    Vec::from_iter(rounded).join(",")
}
