//! Messages in English, Czech and Slovak, from the Fluent files `locales/<language>/<topic>.ftl`.
//!
//! ```
//! use hravo_support::{i18n::Language, message, tr};
//!
//! assert_eq!(tr!(Language::Czech, "robinson-score", time = "0:07", hops = 3), "0:07 · 3 skoky");
//!
//! // A message that is chosen at run time, or kept in a table.
//! let label = message!("common-quit");
//! assert_eq!(tr!(Language::English, label), "Quit");
//! ```

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use std::{fmt::Display, sync::OnceLock};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A language that the screens speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[expect(missing_docs, reason = "a doc comment would become a paragraph of --help")]
    #[value(name = "en")]
    English,
    #[expect(missing_docs)]
    #[value(name = "cs", alias = "cz")]
    Czech,
    #[expect(missing_docs)]
    #[value(name = "sk")]
    Slovak,
}

/// The `--lang` flag, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[group(skip)]
pub struct LanguageOption {
    /// English, Czech or Slovak [default: by the locale]
    #[arg(long, value_name = "LANG", ignore_case = true)]
    pub lang: Option<Language>,
}

impl LanguageOption {
    /// The language that the flag names, or else the locale's.
    pub fn language(self) -> Language {
        self.lang.unwrap_or_else(Language::from_locale)
    }
}

/// The name of a message. Make one with [`message!`](crate::message), so that the tests find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message(#[doc(hidden)] pub &'static str);

impl Language {
    /// Every language, in the order of a menu.
    pub const ALL: [Self; 3] = [Self::English, Self::Czech, Self::Slovak];

    /// The first of the user's preferred languages that is spoken here, or else English.
    pub fn from_locale() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_tag(&locale)).unwrap_or_default()
    }

    fn from_tag(tag: &str) -> Option<Self> {
        match tag.split('-').next()? {
            "C" | "POSIX" => Some(Self::English),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        }
    }

    /// Its two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Czech => "cs",
            Self::Slovak => "sk",
        }
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Czech => "Čeština",
            Self::Slovak => "Slovenčina",
        }
    }

    /// Words a message; [`tr!`](crate::tr) is the short way to call this. A message that no file
    /// defines shows as its name, since a screen with one odd label is better than none.
    pub fn text<'a>(
        self,
        Message(id): Message,
        arguments: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    ) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments = FluentArgs::from_iter(arguments);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals and the window's font would show the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            let files = LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files);
            for text in files.filter_map(|file| file.contents_utf8()) {
                let topic = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(topic);
            }
            bundle
        })
    }
}

/// A whole number with its thousands set off, from five digits on.
pub fn number(number: impl Display, language: Language) -> String {
    let mark = if language == Language::English { ',' } else { '\u{a0}' };
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    if text.len() - sign > 4 {
        (sign + 1..text.len() - 2).rev().step_by(3).for_each(|at| text.insert(at, mark));
    }
    text
}

/// A text of at most so many characters, which ends in an ellipsis if it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    text.chars().take(most.saturating_sub(1)).chain((most > 0).then_some('…')).collect()
}

/// The [`Message`](crate::i18n::Message) of this name, for a constant, a table or a `match`.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::i18n::Message($id)
    };
}

/// Words a message as a `String`: `tr!(language, "name", argument = value, ...)`.
///
/// A value is a number, which can choose a plural, or a `&str` or `String`. A
/// [`Message`](crate::i18n::Message) may stand in place of the name.
#[macro_export]
macro_rules! tr {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::tr!($language, $crate::i18n::Message($id) $(, $name = $value)*)
    };
    ($language:expr, $message:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($message, [$((stringify!($name), $crate::i18n::Value::from($value))),*])
    };
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_locale_names_its_language() {
        let tags = ["cs-CZ", "sk", "en-GB", "C", "de-DE", "csb-PL"];
        let expected = [Some(Czech), Some(Slovak), Some(English), Some(English), None, None];
        assert_eq!(tags.map(Language::from_tag), expected);
    }

    #[test]
    fn each_language_has_its_own_plurals() {
        let score =
            |language: Language, hops| tr!(language, "robinson-score", time = "", hops = hops);
        let hops = |language| [0, 1, 2, 5, 22].map(|hops| score(language, hops)).concat();
        assert_eq!(hops(English), " · 0 hops · 1 hop · 2 hops · 5 hops · 22 hops");
        assert_eq!(hops(Czech), " · 0 skoků · 1 skok · 2 skoky · 5 skoků · 22 skoků");
        assert_eq!(hops(Slovak), " · 0 skokov · 1 skok · 2 skoky · 5 skokov · 22 skokov");
    }
}
