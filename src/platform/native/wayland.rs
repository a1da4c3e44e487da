//! Tells whether the window is on Wayland.

use std::{env, ffi::OsString};

pub fn uses_wayland() -> bool {
    !cfg!(any(windows, target_os = "macos")) && is_wayland(env::var_os)
}

/// winit uses Wayland if either variable is set.
fn is_wayland(variable: impl Fn(&'static str) -> Option<OsString>) -> bool {
    ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().filter_map(variable).any(|it| !it.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wayland_is_known_as_winit_knows_it() {
        let with = |set: &str, value: &str| is_wayland(|name| (name == set).then(|| value.into()));
        assert!(with("WAYLAND_DISPLAY", "wayland-0") && with("WAYLAND_SOCKET", "3"));
        assert!(!with("WAYLAND_DISPLAY", "") && !with("DISPLAY", ":0"));
    }
}
