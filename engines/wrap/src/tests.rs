mod examples;
mod properties;
mod streaming;

use crate::*;

fn at(width: usize) -> Options {
    Options::new(Width::new(width).unwrap())
}

/// `text` in pieces of about `size` bytes.
fn pieces(mut text: &str, size: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.ceil_char_boundary(size));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

fn wrap_pieces<'a>(pieces: impl Iterator<Item = &'a str>, mut wrapper: Wrapper) -> String {
    let mut wrapped = Vec::new();
    pieces.for_each(|piece| wrapper.write(piece, Rest::Follows, &mut wrapped).unwrap());
    wrapper.write("", Rest::None, &mut wrapped).unwrap();
    String::from_utf8(wrapped).unwrap()
}

fn wrap_in_pieces(text: &str, options: Options, size: usize) -> String {
    wrap_pieces(pieces(text, size), Wrapper::new(options))
}
