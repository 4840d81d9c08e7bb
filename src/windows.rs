//! Being heard on Windows, where the download's `lianliankan.exe` starts with no console.
//!
//! Its `lianliankan.com` and a build from source are console programs, and need none of this.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use app::Locale;
use winsafe::prelude::Handle;
use winsafe::{HWND, PidParent, co};

use crate::console;
use crate::failure::Failure;

static HAS_ATTACHED: AtomicBool = AtomicBool::new(false);

/// Prints in the console of the shell that started the program, if one did.
pub(crate) fn attach_to_console() {
    let streams =
        [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()];
    // Attaching may replace all three, and so undo a redirection.
    if streams.iter().all(|stream| stream.is_null()) {
        HAS_ATTACHED.store(winsafe::AttachConsole(PidParent::Parent).is_ok(), Relaxed);
    }
}

/// Whether the console is that of a shell which has not waited, and goes on reading its keys.
pub(crate) fn shares_keys() -> bool {
    HAS_ATTACHED.load(Relaxed)
}

/// Shows an error in a box, if nobody can have read it on standard error.
pub(crate) fn alert(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let lines: Vec<_> = message.lines().map(console::printable).collect();
        _ = HWND::NULL.MessageBox(&lines.join("\n"), "Lianliankan", co::MB::ICONERROR);
    }
}

/// A failure in the words for someone who has clicked an icon.
pub(crate) fn for_a_player(failure: &Failure) -> String {
    let (Failure::Window(why) | Failure::NoFrontend(why)) = failure else {
        return failure.to_string();
    };
    let locale = Locale::best(sys_locale::get_locales());
    format!("{}\n\n{why}", i18n::screens::NO_WINDOW.get(locale))
}
