//! `hravo` with no command, and how every command opens the window.

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
};
use anyhow::Result;
use clap::CommandFactory;
use hravo_support::i18n::LanguageOption;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
    #[command(flatten)]
    seed: SeedOption,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        if !window_can_open() {
            crate::Cli::command().print_help()?;
            return Ok(Answer::Given);
        }
        let settings = (self.language.language(), self.theme, self.seed);
        window!(settings, "see `hravo --help` for what works in a terminal", Start::home())
    }
}

/// Whether this build has the window, and there is a display to open it on.
pub fn window_can_open() -> bool {
    cfg_select! {
        feature = "window" => hravo_window::has_display(),
        _ => false,
    }
}

/// Opens the window and answers when it is closed: `window!((language, theme, seed), instead,
/// Screen::new(arguments))`. The screen's type is one of `hravo_window`, which a build may lack,
/// and `instead` ends the sentence that says so, or that there is no display.
macro_rules! window {
    ($settings:expr, $instead:expr, $kind:ident::$new:ident($($argument:expr),*) $($try:tt)?) => {{
        let (language, $crate::flags::ThemeOption { theme }, $crate::flags::SeedOption { seed }) = $settings;
        let dark = theme.map(|theme| theme == $crate::flags::Theme::Dark);
        #[cfg(feature = "window")]
        let shown = {
            let start = hravo_window::$kind::$new($($argument),*) $($try)?;
            hravo_window::run(hravo_window::Settings { language, dark, seed }, start.into())
        };
        #[cfg(not(feature = "window"))]
        let shown = {
            let _ = (language, dark, seed, $($argument),*);
            Err::<(), _>("this build has no window")
        };
        match shown {
            Ok(()) => Ok($crate::Answer::Given),
            Err(cause) => Err(anyhow::anyhow!("{cause}; {}", $instead)),
        }
    }};
}
pub(crate) use window;
