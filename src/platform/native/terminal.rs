//! Reaches the user of a program that may have been started without a terminal.

use std::env;

use rfd::{MessageDialog, MessageLevel};

/// Lets the Windows program that has no console print to the terminal that started it, if any.
pub fn attach_to_terminal() {
    // Attaching could undo a redirection. It fails after a double click, which has no terminal.
    #[cfg(windows)]
    if has_no_output() {
        winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    }
}

/// Shows the error in a message box, but only if a desktop started the program: the box waits for
/// a click, which would stop a script.
pub fn show_error_on_desktop(message: &str) {
    // On Linux and macOS, a desktop's stderr looks like a script's. The `.desktop` file and the
    // app bundle therefore set this variable.
    let is_requested = env::var_os("ALQUERQUE_ERROR_DIALOG").is_some_and(|value| value == "1");
    if is_requested || has_no_output() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Alquerque")
            .set_description(format!("Alquerque cannot run: {message}"))
            .show();
    }
}

#[cfg(windows)]
fn has_no_output() -> bool {
    use std::{io, os::windows::io::AsRawHandle};
    io::stdout().as_raw_handle().is_null() && io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
fn has_no_output() -> bool {
    false
}
