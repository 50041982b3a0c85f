//! Holds the translation files against each other and against the workspace's sources.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use hravo_support::i18n::Language;
use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// Each message with the names of its arguments.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|theirs| theirs == extension) {
            found.push(path);
        }
    }
    found
}

fn catalogue(language: Language) -> Catalogue {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code());
    let mut messages = Catalogue::new();
    for path in files(&folder, "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let topic = parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in topic.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let mut contents = Contents::default();
            contents.pattern(&message.value.unwrap_or_else(|| panic!("{id} has no text")));
            let two_to_four = !(contents.lacks_few && ["cs", "sk"].contains(&language.code()));
            assert!(two_to_four, "{language:?}: {id} has the plural [one] but not [few]");
            let earlier = messages.insert(id.into(), contents.arguments);
            assert!(earlier.is_none(), "{language:?}: {id} is defined twice");
        }
    }
    messages
}

#[derive(Default)]
struct Contents {
    arguments: BTreeSet<String>,
    lacks_few: bool,
}

impl Contents {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.inline(selector);
                    variants.iter().for_each(|variant| self.pattern(&variant.value));
                    let has =
                        |name| variants.iter().any(|v| v.key == VariantKey::Identifier { name });
                    self.lacks_few |= has("one") && !has("few");
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("a message may hold only arguments and literals, not {other:?}"),
        }
    }
}

/// A message that the sources name, with its arguments where they are given on the spot.
type Use = (String, Option<BTreeSet<String>>);

fn find_uses(tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(tokens);
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(p) if p.as_char() == sign);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), uses);
        let [.., TokenTree::Ident(name), bang] = &tokens[..index] else { continue };
        let inside = Vec::from_iter(group.stream());
        let parts = Vec::from_iter(inside.split(|token| is(token, ',')));
        let (id, arguments) = match &parts[..] {
            [[TokenTree::Literal(id)]] if name == "message" => (id, None),
            [_, [TokenTree::Literal(id)], arguments @ ..] if name == "tr" => {
                let names = arguments.iter().filter_map(|argument| argument.first());
                (id, Some(names.map(TokenTree::to_string).collect()))
            }
            _ => continue,
        };
        if is(bang, '!') {
            uses.push((id.to_string().trim_matches('"').into(), arguments));
        }
    }
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = catalogue(Language::English);
    let mut faults = Vec::new();
    for language in Language::ALL {
        let theirs = catalogue(language);
        for id in BTreeSet::from_iter(english.keys().chain(theirs.keys())) {
            let (english, theirs) = (english.get(id), theirs.get(id));
            if english != theirs {
                faults.push(format!("{id}: English has {english:?}, {language:?} {theirs:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_sources_use_exactly_the_defined_messages_and_give_them_their_arguments() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut uses = Vec::new();
    for folder in ["src", "frontends", "support/src"] {
        for path in files(&workspace.join(folder), "rs") {
            find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
        }
    }
    assert!(!uses.is_empty(), "the search finds no message at all");
    let english = catalogue(Language::English);
    let faults = uses.iter().filter_map(|(id, given)| match (english.get(id), given) {
        (None, _) => Some(format!("{id} is not defined")),
        (Some(needed), Some(given)) if needed != given => {
            Some(format!("{id} takes {needed:?}, but is given {given:?}"))
        }
        _ => None,
    });
    let unused = english.keys().filter(|&id| uses.iter().all(|(used, _)| used != id));
    let faults = Vec::from_iter(faults.chain(unused.map(|id| format!("{id} is never used"))));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn czech_and_slovak_address_the_user_as_vy() {
    const AS_TY: &str = "napiš napíš piš píš zadej zadaj zkus skús ulož vlož zvol zvoľ přidej pridaj \
        spusť spusti stiskni stlač klikni vyber chceš můžeš môžeš tvůj tvoj";
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"), "ftl") {
        let text = fs::read_to_string(&path).unwrap().to_lowercase();
        let mut words = text.split(|sign: char| !sign.is_alphabetic());
        let familiar = words.find(|word| AS_TY.split(' ').any(|known| known == *word));
        assert_eq!(familiar, None, "{}", path.display());
    }
}
