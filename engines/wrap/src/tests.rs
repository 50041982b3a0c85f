mod examples;
mod properties;

use crate::*;

fn at(width: usize) -> Options {
    Options::new(Width::new(width).unwrap())
}

/// Wraps `text`, pushed `piece` bytes at a time.
fn wrap_in_pieces(mut text: &str, options: Options, piece: usize, level: Level) -> String {
    let mut wrapped = Vec::new();
    let mut wrapper = Wrapper { level, ..Wrapper::new(options, &mut wrapped) };
    while !text.is_empty() {
        let first;
        (first, text) = text.split_at(text.ceil_char_boundary(piece));
        wrapper.push(first).unwrap();
    }
    wrapper.finish().unwrap();
    String::from_utf8(wrapped).unwrap()
}
