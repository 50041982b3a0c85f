//! The names that a program declares, and the nearest known word to one that it got wrong.

use super::{
    tokens::{Cursor, Kind},
    vocabulary::{Keyword, PALETTE, Tongue, fold},
};
use rustc_hash::FxHashMap;
use std::{borrow::Cow, cell::OnceCell};

#[derive(Clone, Copy)]
pub struct Procedure<'a> {
    pub name: &'a str,
    pub number: u32,
    pub parameters: usize,
}

pub struct Names<'a> {
    source: &'a str,
    preferred: Tongue,
    /// Found on first need by a pass of its own, since a call may precede its procedure.
    procedures: OnceCell<FxHashMap<Cow<'a, str>, Procedure<'a>>>,
    /// Those of the procedure being compiled, each with its colon.
    pub parameters: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn new(source: &'a str, preferred: Tongue) -> Self {
        Self { source, preferred, procedures: OnceCell::new(), parameters: Vec::new() }
    }

    fn procedures(&self) -> &FxHashMap<Cow<'a, str>, Procedure<'a>> {
        self.procedures.get_or_init(|| {
            let mut procedures = FxHashMap::default();
            let mut cursor = Cursor::new(self.source);
            while cursor.next.kind != Kind::EndOfText {
                if cursor.take().kind == Kind::Keyword(Keyword::To)
                    && let Some(span) = cursor.eat(Kind::Name)
                {
                    let (name, number) = (cursor.text(&span), procedures.len() as u32);
                    let parameters = std::iter::from_fn(|| cursor.eat(Kind::Parameter)).count();
                    procedures.entry(fold(name)).or_insert(Procedure { name, number, parameters });
                }
            }
            procedures
        })
    }

    pub fn procedure(&self, name: &str) -> Option<Procedure<'a>> {
        self.procedures().get(&*fold(name)).copied()
    }

    pub fn parameter(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.parameters.iter().position(|parameter| fold(parameter) == name)
    }

    pub fn nearest_command(&self, word: &str) -> Option<String> {
        let mut procedures: Vec<_> = self.procedures().values().collect();
        procedures.sort_by_key(|procedure| procedure.number);
        let own = procedures.iter().map(|procedure| procedure.name);
        let known: Vec<_> = own.chain(self.keywords(false)).collect();

        let (stem, digits) = word.split_at(word.trim_end_matches(char::is_numeric).len());
        let lacks_a_space = known.iter().any(|known| fold(known) == fold(stem));
        if lacks_a_space { Some(format!("{stem} {digits}")) } else { nearest(word, known) }
    }

    pub fn nearest_value(&self, word: &str) -> Option<String> {
        let colours = self.tongues().flat_map(|tongue| PALETTE.map(|entry| entry.name(tongue)));
        let known = self.parameters.iter().copied().chain(colours).chain(self.keywords(true));
        nearest(word.trim_matches('"'), known)
    }

    pub fn nearest_parameter(&self, word: &str) -> Option<String> {
        nearest(word, self.parameters.iter().copied())
    }

    fn tongues(&self) -> impl Iterator<Item = Tongue> {
        std::iter::once(self.preferred).chain(Tongue::ALL)
    }

    fn keywords(&self, values: bool) -> impl Iterator<Item = &'a str> {
        let keywords = Keyword::ALL.iter().filter(move |keyword| keyword.is_value() == values);
        self.tongues().flat_map(move |tongue| {
            keywords.clone().flat_map(move |keyword| keyword.spellings(tongue).iter().copied())
        })
    }
}

/// The first of the `known` words that are fewest typing slips from `word`, if that is few.
fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    // Comparing takes quadratic time, and nobody mistypes a longer word.
    const LONGEST: usize = 64;
    let word = Some(fold(word)).filter(|word| word.len() <= LONGEST)?;
    let known = known.into_iter().filter(|known| known.len() <= LONGEST);
    let slips = known.map(|known| (strsim::osa_distance(&word, &fold(known)), known));
    // Any word is a few slips from a very short one.
    let slips = slips.filter(|&(slips, known)| slips < word.len().min(fold(known).len()));
    let (slips, best) = slips.min_by_key(|&(slips, _)| slips)?;
    (slips * 2 <= word.chars().count().max(best.chars().count())).then(|| best.into())
}
