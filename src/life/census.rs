//! A census as a table or as JSON.

use super::numbers::{exact, grouped};
use hravo_life::census::{Census, UNCLASSIFIED, common_name, search::UNSETTLED};
use serde_json::{Map, Value};
use std::io::{self, Write};

/// Apgcodes with their counts, the commonest first.
pub struct Counts<'a>(pub Vec<(&'a str, u64)>);

impl<'a> From<&'a Census> for Counts<'a> {
    fn from(census: &'a Census) -> Self {
        Self(census.entries.iter().map(|entry| (&*entry.code, entry.places.len() as u64)).collect())
    }
}

impl Counts<'_> {
    /// Adds `census`, from apgcode to count, and `names`, from apgcode to common name.
    pub fn add_to_json(&self, report: &mut Value) {
        let counts = self.0.iter().map(|&(code, count)| (code.to_owned(), exact(count)));
        let names = self
            .0
            .iter()
            .filter_map(|&(code, _)| Some((code.to_owned(), common_name(code)?.into())));
        report["census"] = Map::from_iter(counts).into();
        report["names"] = Map::from_iter(names).into();
    }

    /// Writes a row for each kind of object. With `sample`, that gives a further column.
    pub fn write_table(
        &self,
        out: &mut impl Write,
        sample: Option<&dyn Fn(&str) -> String>,
    ) -> io::Result<()> {
        let describe = |code| match code {
            UNCLASSIFIED => "(not seen to repeat)",
            UNSETTLED => "(a soup that did not settle)",
            _ => common_name(code).unwrap_or_default(),
        };
        let heading =
            ["Count", "Object", if sample.is_some() { "Found in" } else { "" }, "Apgcode"];
        let rows = self.0.iter().map(|&(code, count)| {
            let sample = sample.map(|sample| sample(code)).unwrap_or_default();
            [grouped(count), describe(code).into(), sample, code.into()]
        });
        let rows: Vec<_> = [heading.map(String::from)].into_iter().chain(rows).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let (counts, names, samples) = (width(0), width(1), width(2));
        let gap = if samples > 0 { "  " } else { "" };
        for [count, name, sample, code] in &rows {
            writeln!(out, "{count:>counts$}  {name:names$}  {sample:samples$}{gap}{code}")?;
        }
        Ok(())
    }
}
