//! Opening the system's window, and saying plainly why that failed.

#[cfg(target_os = "linux")]
pub(crate) mod x11_clipboard;

use crate::{App, Settings, Start};
use std::{
    env, panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// Why there is no window. Each is the start of a sentence that goes on to name an alternative.
#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    /// No display is set.
    #[error("there is no display to open the window on")]
    NoDisplay,
    /// The display does not answer, or its client library is missing.
    #[error(
        "the display cannot be reached (check DISPLAY or WAYLAND_DISPLAY, and that libX11-xcb, \
         libXcursor and libXi, or libwayland-client, are installed)"
    )]
    Unreachable,
    /// This system library is missing.
    #[error("the window needs the system library {0}, which is not installed")]
    Library(String),
    /// There is no OpenGL.
    #[error("the window needs OpenGL 2, which a graphics driver or Mesa (libGL) provides")]
    OpenGl,
    /// Anything else, in the system's words.
    #[error("the window cannot open ({0})")]
    Other(String),
}

/// Whether the system offers a display. It may still fail to answer.
pub fn has_display() -> bool {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Shows the window until the user closes it.
pub fn run(settings: Settings, start: Start) -> Result<(), CannotOpen> {
    if !has_display() {
        return Err(CannotOpen::NoDisplay);
    }
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("hravo")
        .with_icon(icon())
        .with_inner_size([1180.0, 760.0])
        .with_min_inner_size(crate::app::SMALLEST);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // winit and glutin panic when a library is missing, so until the window is up a panic is
    // an error to explain, and not a bug to report.
    let is_up = Arc::new(AtomicBool::new(false));
    let (report, was_up) = (panic::take_hook(), is_up.clone());
    panic::set_hook(Box::new(move |panic| {
        if was_up.load(Relaxed) {
            report(panic);
        }
    }));
    let create: eframe::AppCreator = Box::new(|_| {
        is_up.store(true, Relaxed);
        Ok(Box::new(App::new(settings, start)))
    });
    let show = panic::AssertUnwindSafe(|| eframe::run_native("Hravo", options, create));
    match panic::catch_unwind(show) {
        Ok(ended) => ended.map_err(explain),
        Err(panic) if is_up.load(Relaxed) => panic::resume_unwind(panic),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            Err(explain_panic(formatted.or(panic.downcast_ref().copied()).unwrap_or_default()))
        }
    }
}

fn explain(error: eframe::Error) -> CannotOpen {
    use eframe::Error::*;
    match error {
        Winit(_) | WinitEventLoop(_) => CannotOpen::Unreachable,
        Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => CannotOpen::OpenGl,
        AppCreation(_) => CannotOpen::Other(error.to_string()),
    }
}

fn explain_panic(message: &str) -> CannotOpen {
    let mut words = message.split(|sign: char| !sign.is_alphanumeric() && !"-.".contains(sign));
    match words.find_map(|word| word.split_once(".so")) {
        Some((library, _)) => CannotOpen::Library(library.into()),
        None => CannotOpen::Other(message.lines().next().unwrap_or_default().into()),
    }
}

fn icon() -> egui::IconData {
    let picture = image::load_from_memory(include_bytes!("../assets/icon.png")).unwrap_or_default();
    let (width, height) = (picture.width(), picture.height());
    egui::IconData { rgba: picture.into_rgba8().into_raw(), width, height }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_library_is_named() {
        let cause = super::explain_panic("Library libxkbcommon-x11.so could not be loaded.");
        assert!(cause.to_string().contains("library libxkbcommon-x11, which"), "{cause}");
    }
}
