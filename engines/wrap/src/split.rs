//! Cutting a word that is longer than the line.

use crate::margin::is_no_break;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const OPENERS: [char; 6] = ['（', '「', '『', '【', '《', '〈'];
const CLOSERS: [char; 13] =
    ['）', '」', '』', '】', '》', '〉', '。', '、', '，', '！', '？', '：', '；'];

/// The start of a word.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub bytes: usize,
    pub columns: usize,
}

/// The most graphemes of `word` that fit in `room`, and at least one. Where there is a choice,
/// the cut is not beside a no-break space, nor between Chinese or Japanese and its punctuation.
pub fn first_piece(word: &str, room: usize) -> Piece {
    if word.get(..room + 1).is_some_and(str::is_ascii) {
        return Piece { bytes: room, columns: room };
    }
    let (mut piece, mut good_cut) = (Piece::default(), None);
    let mut holds_next = false;
    for grapheme in word.graphemes(true) {
        let no_break = grapheme.starts_with(is_no_break);
        if piece.columns > 0 && !holds_next && !no_break && !grapheme.starts_with(CLOSERS) {
            good_cut = Some(piece);
        }
        let columns = piece.columns + grapheme.width();
        if piece.columns > 0 && columns > room {
            return good_cut.unwrap_or(piece);
        }
        piece = Piece { bytes: piece.bytes + grapheme.len(), columns };
        holds_next = no_break || grapheme.starts_with(OPENERS);
    }
    piece
}

/// An unfinished word without its last grapheme, which may still grow.
pub fn finished_graphemes(word: &str) -> &str {
    &word[..word.grapheme_indices(true).next_back().map_or(0, |(start, _)| start)]
}
