//! What the fuzz targets share.

/// The rest of `text`'s line from an error's place on. Panics if the text has no such place.
/// Lines and columns count from 1, and the column after a line's last character is allowed.
pub fn text_at(text: &str, line: usize, column: usize) -> String {
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(line - 1).expect("the text has the error's line");
    assert!(column - 1 <= line.chars().count(), "the error's column is past its line");
    line.chars().skip(column - 1).collect()
}
