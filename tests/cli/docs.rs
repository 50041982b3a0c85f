//! The examples of README.md and docs/*.md. A code block's label says how it is checked:
//!
//! | Label | Check |
//! |---|---|
//! | `console` | Each `$` line is run, and must print what follows it. See [`transcript`]. |
//! | `sh`, `powershell` | For what opens a screen, takes long or installs: each `hravo` command in it must parse. |
//! | any other | It must hold no `hravo` command. |
//!
//! Inline code that starts with `hravo` must parse too.

pub mod command;
#[cfg(unix)]
mod transcript;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::{fs, path::Path};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Code {
    /// The page and the line.
    place: String,
    /// That of a block, or `None` for inline code.
    label: Option<String>,
    text: String,
}

/// The code of each page.
fn pages() -> Vec<Vec<Code>> {
    let manual = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let names = manual.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let names = names.filter(|name| name.ends_with(".md")).chain(["README.md".into()]);
    let read = |name: &str| fs::read_to_string(Path::new(ROOT).join(name)).unwrap();
    names.map(|name| code_of(&name, &read(&name))).collect()
}

fn code_of(name: &str, page: &str) -> Vec<Code> {
    let (mut found, mut block) = (Vec::new(), None);
    for (event, span) in Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter() {
        let code = |label: Option<&str>, text: &str| Code {
            place: format!("{name}:{}", page[..span.start].matches('\n').count() + 1),
            label: label.map(String::from),
            text: text.into(),
        };
        match event {
            Event::Code(text) => found.push(code(None, &text)),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                block = Some(code(Some(&label), ""));
            }
            Event::Start(Tag::CodeBlock(_)) => block = Some(code(Some(""), "")),
            Event::Text(text) => block.iter_mut().for_each(|block| block.text.push_str(&text)),
            Event::End(TagEnd::CodeBlock) => found.extend(block.take()),
            _ => {}
        }
    }
    found
}

/// Fails with all the faults at once, or if there was nothing to check.
pub fn assert_all_hold(checks: impl IntoIterator<Item = Result<(), String>>) {
    let checks = Vec::from_iter(checks);
    assert!(!checks.is_empty(), "nothing was checked");
    let faults = Vec::from_iter(checks.into_iter().filter_map(Result::err));
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[cfg(unix)]
#[test]
fn transcripts_show_what_is_printed() {
    assert_all_hold(pages().iter().flat_map(|page| {
        let folder = transcript::Folder::new();
        let blocks = page.iter().filter(|code| code.label.as_deref() == Some("console"));
        blocks.map(move |Code { place, text, .. }| {
            folder.replay(text).map_err(|fault| format!("{place}: {fault}"))
        })
    }));
}

#[test]
fn all_other_commands_parse() {
    let pages = pages();
    assert_all_hold(pages.iter().flatten().map(|Code { place, label, text }| {
        let check = match label.as_deref() {
            Some("console") => Ok(()),
            None | Some("sh" | "powershell") => command::check_script(text),
            _ if text.lines().any(|line| line.starts_with("$ ") || line.starts_with("hravo ")) => {
                Err("label this block console or sh, so that it is checked".into())
            }
            _ => Ok(()),
        };
        check.map_err(|fault| format!("{place}: {fault}"))
    }));
}
