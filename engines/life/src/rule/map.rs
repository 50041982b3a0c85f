//! MAP notation: the whole table in base64.

use super::{CENTRE, HEXAGONAL, MOORE, Rule, RuleError, VON_NEUMANN};
use crate::geometry::set_bits;
use base64::{
    Engine,
    alphabet::STANDARD,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) fn parse(table: &str) -> Result<Rule, RuleError> {
    let bytes = BASE64.decode(table.trim_end_matches('=')).or(Err(RuleError::Map))?;
    let neighbours = match bytes.len() {
        64 => MOORE,
        16 => HEXAGONAL,
        4 => VON_NEUMANN,
        _ => return Err(RuleError::Map),
    };
    Ok(Rule::from_fn(|index| {
        let used = set_bits((neighbours | CENTRE) as u64).enumerate();
        let entry: usize = used.map(|(place, bit)| (index >> bit & 1) << place).sum();
        bytes[entry / 8] << (entry % 8) & 0x80 != 0
    }))
}

pub(super) fn write(rule: Rule) -> String {
    let bytes = rule.0.map(|word| word.reverse_bits().to_be_bytes());
    format!("MAP{}", BASE64.encode(bytes.as_flattened()))
}
