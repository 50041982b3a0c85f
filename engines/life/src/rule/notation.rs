//! Birth and survival notation: `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`.

use super::{CENTRE, HEXAGONAL, MOORE, Neighbourhood, Rule, RuleError, VON_NEUMANN, hensel};

const SUFFIXES: [(&str, Neighbourhood); 3] = [("", MOORE), ("V", VON_NEUMANN), ("H", HEXAGONAL)];

pub(super) fn parse(text: &str) -> Result<Rule, RuleError> {
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    if text.strip_prefix('w').is_some_and(|number| number.parse::<u8>().is_ok()) {
        return Err(RuleError::OneDimensional);
    }
    let (text, neighbours) = match (text.strip_suffix('v'), text.strip_suffix('h')) {
        (Some(rest), _) => (rest, VON_NEUMANN),
        (_, Some(rest)) => (rest, HEXAGONAL),
        _ => (text.as_str(), MOORE),
    };
    let (birth, survival) = split_lists(without_states(text)?).ok_or(RuleError::Unknown)?;
    let (birth, survival) = (parse_list(birth, neighbours)?, parse_list(survival, neighbours)?);
    Ok(Rule::from_fn(|index| {
        (if index & CENTRE == 0 { &birth } else { &survival })[index & neighbours]
    }))
}

/// Takes off the third part of a Generations rule, which may only say that there are two states.
fn without_states(text: &str) -> Result<&str, RuleError> {
    let Some((lists, states)) = text.rsplit_once('/').filter(|(lists, _)| lists.contains('/'))
    else {
        return Ok(text);
    };
    match states.trim_start_matches(['c', 'g']).parse() {
        Ok(2) => Ok(lists),
        Ok(states) => Err(RuleError::States(states)),
        Err(_) => Err(RuleError::Unknown),
    }
}

/// The birth list and the survival list. With no letters, survival comes first.
fn split_lists(text: &str) -> Option<(&str, &str)> {
    let second_letter = || text.get(1..)?.find(['b', 's']).map(|at| text.split_at(at + 1));
    let alone = || text.starts_with(['b', 's']).then_some((text, ""));
    let (first, second) = text.split_once(['/', '_']).or_else(second_letter).or_else(alone)?;
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    let is_list = |list: &str| list.chars().next().is_none_or(|first| first.is_ascii_digit());
    (is_list(birth) && is_list(survival)).then_some((birth, survival))
}

/// The arrangements of `neighbours` that a list such as `2-a34q` includes.
fn parse_list(mut list: &str, neighbours: Neighbourhood) -> Result<[bool; 512], RuleError> {
    let mut included = [false; 512];
    while let Some(count) = list.chars().next().and_then(|digit| digit.to_digit(10)) {
        let end = list[1..].find(|c: char| c.is_ascii_digit()).map_or(list.len(), |at| at + 1);
        let (qualifier, rest) = (&list[1..end], &list[end..]);
        let letters = qualifier.strip_prefix('-').unwrap_or(qualifier);
        if count > neighbours.count_ones() {
            return Err(RuleError::Count { count, neighbours: neighbours.count_ones() });
        }
        if qualifier == "-" || !letters.chars().all(|letter| letter.is_ascii_alphabetic()) {
            return Err(RuleError::Unknown);
        }
        if !letters.is_empty() && neighbours != MOORE {
            return Err(RuleError::LettersNeedMoore);
        }
        let mut named = [false; 512];
        for letter in letters.chars() {
            let known = hensel::letters(count).find(|&(known, _)| known == letter);
            let (_, example) = known.ok_or(RuleError::Letter { letter, count })?;
            hensel::orientations(example).for_each(|index| named[index] = true);
        }
        let only_named = !letters.is_empty() && letters == qualifier;
        for index in (0..512usize).filter(|index| index.count_ones() == count) {
            included[index] |= named[index] == only_named;
        }
        list = rest;
    }
    Ok(included)
}

/// The canonical notation, unless the rule has none.
pub(super) fn write(rule: Rule) -> Option<String> {
    for (suffix, neighbours) in SUFFIXES {
        if let Some(counts) = rule.counts_among(neighbours) {
            let digits = |list: u16| -> String {
                (0..=8)
                    .filter(|count| list >> count & 1 == 1)
                    .map(|count| count.to_string())
                    .collect()
            };
            return Some(format!("B{}/S{}{suffix}", digits(counts.birth), digits(counts.survival)));
        }
    }
    let list = |centre| (0..=8).map(|count| write_count(rule, centre, count)).collect::<String>();
    let isotropic = format!("B{}/S{}", list(0), list(CENTRE));
    (parse(&isotropic) == Ok(rule)).then_some(isotropic)
}

fn write_count(rule: Rule, centre: Neighbourhood, count: u32) -> String {
    let letters = |wanted: bool| -> String {
        let all = hensel::letters(count);
        all.filter(|(_, example)| rule.next(example | centre) == wanted)
            .map(|pair| pair.0)
            .collect()
    };
    let (with, without) = (letters(true), letters(false));
    let included = match count {
        0 => rule.next(centre),
        8 => rule.next(MOORE | centre),
        _ => !with.is_empty(),
    };
    if !included {
        String::new()
    } else if without.is_empty() {
        count.to_string()
    } else if with.len() <= without.len() + 1 {
        format!("{count}{with}")
    } else {
        format!("{count}-{without}")
    }
}
