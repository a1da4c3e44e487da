//! Pages and panels take their sizes from the design tokens or from named constants.

use std::{fs, path::Path};

/// Calls that take a corner radius, a margin or a duration as a whole number.
const INTEGER_SIZES: [&str; 10] = [
    "rect",
    "rect_filled",
    "rect_stroke",
    "corner_radius",
    "inner_margin",
    "outer_margin",
    "same",
    "symmetric",
    "from_millis",
    "from_secs",
];

/// The code without its comments, strings, constants and unit tests.
fn code_to_check(source: &str) -> String {
    let mut code = String::new();
    let mut is_in_constant = false;
    for line in source.lines().take_while(|&line| line != "#[cfg(test)]") {
        let outside_strings: String = line.split('"').step_by(2).collect();
        let line = outside_strings.split("//").next().unwrap().trim();
        let item = line.trim_start_matches("pub ");
        is_in_constant |= item.starts_with("const ") && !item.starts_with("const fn");
        if is_in_constant {
            is_in_constant = !line.ends_with(';');
        } else {
            code += line;
            code += " ";
        }
    }
    code
}

/// The name of the innermost call that is still open at the end of `code`.
fn enclosing_call(code: &str) -> &str {
    let mut depth = 0;
    for (index, letter) in code.char_indices().rev() {
        match letter {
            ')' => depth += 1,
            '(' if depth > 0 => depth -= 1,
            '(' => return code[..index].rsplit(|letter| !is_in_name(letter)).next().unwrap(),
            _ => {}
        }
    }
    ""
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Allows zero, counts, halving and doubling, and 1.0 as a whole share or an equal weight.
fn is_allowed(before: &str, number: &str, after: &str) -> bool {
    let is_factor = before.ends_with(['*', '/']) || after.starts_with(['*', '/']);
    let is_whole_share = after.starts_with("- ")
        || before.ends_with(".min(")
        || before.ends_with(".max(")
        || (before.ends_with('[') && after.starts_with(';'));
    match number {
        "0" | "0.0" => true,
        "1.0" => is_factor || is_whole_share,
        "2.0" => is_factor,
        _ => !number.contains('.') && !INTEGER_SIZES.contains(&enclosing_call(before)),
    }
}

/// Each offending literal, with the call that it is passed to.
fn magic_numbers(source: &str) -> Vec<String> {
    let code = code_to_check(source);
    let mut found = Vec::new();
    for (start, _) in code.match_indices(|letter: char| letter.is_ascii_digit()) {
        let (before, rest) = code.split_at(start);
        let follows_dot = before.ends_with('.') && !before.ends_with("..");
        if follows_dot || before.ends_with(is_in_name) {
            continue;
        }
        let digits = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
        let number = digits.unwrap().split("..").next().unwrap();
        if !is_allowed(before.trim_end(), number, rest[number.len()..].trim_start()) {
            found.push(format!("{number} in {}(..)", enclosing_call(before)));
        }
    }
    found
}

fn check_folder(folder: &Path, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            let numbers = magic_numbers(&fs::read_to_string(&path).unwrap());
            found.extend(numbers.iter().map(|number| format!("{}: {number}", path.display())));
        } else if !path.ends_with("widgets") {
            check_folder(&path, found);
        }
    }
}

#[test]
fn pages_and_panels_hold_no_magic_numbers() {
    let mut found = Vec::new();
    check_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/ui"), &mut found);
    assert!(
        found.is_empty(),
        "use a token from src/app/shared/theme/tokens.rs, or a named constant:\n{}",
        found.join("\n")
    );
}

#[test]
fn literal_spacing_font_sizes_radii_and_durations_are_found() {
    for code in [
        "ui.add_space(2.0);",
        "ui.add_space(12.);",
        "rect.shrink2(vec2(0.0, 1.0))",
        "rect.bottom() - 2.0",
        "text.line(Msg::Menu, 15.0 * scale, colour)",
        "painter.rect_filled(rect.shrink(GAP), 3, colour);",
        "CornerRadius::same(20)",
        "ctx.animate_bool_with_time(id, is_shown, 0.25)",
        "Duration::from_millis(300)",
        "const WIDTH: f32 = 380.0;\nui.add_space(5.0);",
    ] {
        assert_eq!(magic_numbers(code).len(), 1, "{code}");
    }
}

#[test]
fn constants_comments_and_plain_arithmetic_are_allowed() {
    for code in [
        "const WIDTH: f32 = 380.0;",
        "ui.add_space(GAP); // Not 8.0.",
        "vec2(rect.width() / 2.0, 0.0)",
        "(1.0 - share).min(1.0)",
        "for index in 1..4 { pair.1 }",
    ] {
        assert_eq!(magic_numbers(code), [""; 0], "{code}");
    }
}
