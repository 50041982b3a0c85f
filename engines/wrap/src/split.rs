//! Cutting a word that is longer than the line.

use crate::margin::is_no_break;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

fn is_opener(c: char) -> bool {
    matches!(c, '（' | '「' | '『' | '【' | '《' | '〈')
}

fn is_closer(c: char) -> bool {
    matches!(
        c,
        '）' | '」' | '』' | '】' | '》' | '〉' | '。' | '、' | '，' | '！' | '？' | '：' | '；'
    )
}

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
    while let Some((first, grapheme)) = first_grapheme(&word[piece.bytes..]) {
        let no_break = is_no_break(first);
        if piece.columns > 0 && !holds_next && !no_break && !is_closer(first) {
            good_cut = Some(piece);
        }
        let columns = piece.columns + grapheme.columns;
        if piece.columns > 0 && columns > room {
            return good_cut.unwrap_or(piece);
        }
        piece = Piece { bytes: piece.bytes + grapheme.bytes, columns };
        holds_next = no_break || is_opener(first);
    }
    piece
}

/// The first character of `text`, and the grapheme that it starts.
#[inline(always)]
fn first_grapheme(text: &str) -> Option<(char, Piece)> {
    let mut characters = text.chars();
    let first = characters.next()?;
    if let Some(columns) = lone_width(first)
        && characters.next().is_none_or(|next| lone_width(next).is_some())
    {
        return Some((first, Piece { bytes: first.len_utf8(), columns }));
    }
    let grapheme = text.graphemes(true).next()?;
    Some((first, Piece { bytes: grapheme.len(), columns: grapheme.width() }))
}

/// The columns of a common character that never joins another of these into one grapheme.
#[inline(always)]
pub fn lone_width(c: char) -> Option<usize> {
    match c {
        '!'..='~' | 'À'..='˿' | 'Ά'..='҂' => Some(1),
        '、'..='〩' | 'ぁ'..='ゖ' | 'ァ'..='ヿ' | '一'..='鿿' | '가'..='힣' | '！'..='｠' => {
            Some(2)
        }
        _ => None,
    }
}

/// An unfinished word without its last grapheme, which may still grow.
pub fn finished_graphemes(word: &str) -> &str {
    &word[..word.grapheme_indices(true).next_back().map_or(0, |(start, _)| start)]
}
