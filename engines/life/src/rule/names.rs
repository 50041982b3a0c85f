//! The common names of rules.

use super::Rule;

/// Well-known rules, as pairs of name and canonical notation.
pub const NAMED_RULES: &[(&str, &str)] = &[
    ("Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Day & Night", "B3678/S34678"),
    ("Seeds", "B2/S"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Mazectric", "B3/S1234"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Morley", "B368/S245"),
    ("Diamoeba", "B35678/S5678"),
    ("Replicator", "B1357/S1357"),
    ("Fredkin", "B1357/S02468"),
    ("Anneal", "B4678/S35678"),
    ("Coral", "B3/S45678"),
    ("Amoeba", "B357/S1358"),
    ("Gnarl", "B1/S1"),
    ("Serviettes", "B234/S"),
    ("Live Free or Die", "B2/S0"),
    ("Long Life", "B345/S5"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("HoneyLife", "B38/S238"),
    ("EightLife", "B3/S238"),
    ("LowLife", "B3/S13"),
    ("Flock", "B3/S12"),
    ("AntiLife", "B0123478/S01234678"),
    ("tlife", "B3/S2-i34q"),
    ("Just Friends", "B2-a/S12"),
];

const OTHER_NAMES: &[(&str, &str)] = &[
    ("Conway", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("LifeHistory", "B3/S23"),
    ("Day and Night", "B3678/S34678"),
    ("Move", "B368/S245"),
];

/// The notation for a name, whatever its case, spaces and punctuation.
pub(super) fn notation_of(name: &str) -> Option<&'static str> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    let mut known = NAMED_RULES.iter().chain(OTHER_NAMES);
    known.find(|(known, _)| letters(known).eq(letters(name))).map(|&(_, notation)| notation)
}

pub(super) fn name_of(rule: Rule) -> Option<&'static str> {
    let notation = rule.to_string();
    NAMED_RULES.iter().find(|(_, known)| *known == notation).map(|&(name, _)| name)
}
