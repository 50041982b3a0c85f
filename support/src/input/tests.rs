use super::*;
use encoding_rs::WINDOWS_1250;

/// A pipe that gives one byte a read.
struct Trickle(io::Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The text, or the error without the source's name. Whole and streamed reading must agree.
fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let source = Source::File(file.path().into());
    let unnamed = |error: anyhow::Error| error.to_string().replace(&format!("{source}, "), "");
    let whole = source.read_text(TextOptions { encoding: Some(encoding) }, 1000).map_err(unnamed);

    let trickle = Box::new(Trickle(io::Cursor::new(bytes.to_vec())));
    let mut reader = TextReader::new(source.clone(), trickle, encoding);
    let mut stream = || {
        let mut text = String::new();
        while reader.read_more(&mut text)? {}
        Ok(text)
    };
    assert_eq!(stream().map_err(unnamed), whole);
    whole
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn a_byte_order_mark_decides_the_encoding() {
    let marked = "\u{feff}kůň\r\n🐸";
    for bytes in [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)] {
        assert_eq!(read(&bytes, UTF_8).unwrap(), "kůň\r\n🐸");
        assert_eq!(read(&bytes, WINDOWS_1250).unwrap(), "kůň\r\n🐸");
    }
}

#[test]
fn without_a_mark_the_named_encoding_is_used() {
    assert_eq!(read(b"k\xf9\xf2", WINDOWS_1250).unwrap(), "kůň");
    assert_eq!(read("kůň".as_bytes(), UTF_8).unwrap(), "kůň");
    assert_eq!(read(b"", UTF_8).unwrap(), "");
}

#[test]
fn malformed_text_is_reported_with_its_place_and_the_flag() {
    let cases: [(&[u8], &str); 6] = [
        (b"k\xf9\xf2", "line 1, column 2: this is not valid UTF-8"),
        (b"a\nb\r\nc\r\xc5\xbe\xc5\xbe\xff", "line 4, column 3: this is not valid UTF-8"),
        (b"\xef\xbb\xbfab\xff", "line 1, column 3: this is not valid UTF-8"),
        (b"cut \xc5", "line 1, column 5: this is not valid UTF-8"),
        (b"\xff\xfea\0\n\0b", "line 2, column 1: this is not valid UTF-16LE"),
        (b"a\0h\0o\0j\0", "line 1, column 2: text cannot hold a null character"),
    ];
    for (bytes, start) in cases {
        let error = read(bytes, UTF_8).unwrap_err();
        assert!(error.starts_with(start) && error.contains("--encoding"), "{error}");
        assert_eq!(error.contains("mark overrides"), Encoding::for_bom(bytes).is_some(), "{error}");
    }
}

#[test]
fn a_file_may_reach_the_limit_but_not_pass_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(3 << 19).unwrap();
    let source = Source::File(file.path().into());
    assert_eq!(source.read_bytes(3 << 19, |_| Ok(())).unwrap().len(), 3 << 19);
    let error = source.read_bytes(1 << 20, |_| Ok(())).unwrap_err().to_string();
    assert!(error.ends_with("is larger than the limit of 1 MiB"), "{error}");
}

#[test]
fn sizes_are_worded_in_the_largest_unit() {
    let sizes = [1000, 64 << 10, 3 << 19, 2 << 30].map(size_in_words);
    assert_eq!(sizes, ["1000 bytes", "64 KiB", "1.5 MiB", "2 GiB"]);
}
