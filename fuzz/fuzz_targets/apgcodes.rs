//! Apgcodes, and the names of soups, which stand in the same place on the command line.

#![no_main]

use hravo_life::{
    Cells, Point,
    census::{ApgcodeError, decode_apgcode, search::Soup},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(soup) = Soup::named(text) {
        assert_eq!(Soup::named(&soup.to_string()), Some(soup));
    }
    let Some(decoded) = decode_apgcode(text) else { return };
    let (prefix, body) = text.split_once('_').unwrap();
    match decoded {
        Ok(cells) => {
            assert_eq!(cells, plainly(body));
            if let Some(stated) = prefix.strip_prefix("xs") {
                assert_eq!(cells.population(), stated.parse::<u64>().unwrap().into());
            }
        }
        Err(ApgcodeError::Character(found)) => assert!(body.contains(found)),
        Err(ApgcodeError::CutShort) => assert!(body.is_empty() || body.ends_with(['y', 'Y'])),
        Err(ApgcodeError::Population { stated, found }) => {
            assert!(stated != found && plainly(body).population() == found.into());
        }
    }
});

/// Spells out the runs of empty columns, then reads each digit's five bits.
fn plainly(body: &str) -> Cells {
    let (mut signs, mut spelled) = (body.chars().map(|c| c.to_ascii_lowercase()), String::new());
    while let Some(sign) = signs.next() {
        spelled += &match sign {
            'w' => "00".into(),
            'x' => "000".into(),
            'y' => "0".repeat(4 + signs.next().unwrap().to_digit(36).unwrap() as usize),
            _ => sign.to_string(),
        };
    }
    let mut points = Vec::new();
    for (strip, top) in spelled.split('z').zip((0..).step_by(5)) {
        for (digit, x) in strip.chars().map(|c| c.to_digit(32).unwrap()).zip(0..) {
            points.extend((0..5).filter(|y| digit >> y & 1 == 1).map(|y| Point::new(x, top + y)));
        }
    }
    points.into_iter().collect()
}
