//! What the front ends of Hravo share: reading and saving files, pictures, randomness and
//! translations. It must not depend on a front end, the terminal or the window.
//!
//! ```
//! use hravo_support::{input::Source, save::save_bytes};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("note.txt");
//! save_bytes(&path, "\u{feff}kůň".as_bytes())?;
//! assert_eq!(Source::File(path).read_text(Default::default(), 100)?, "kůň");
//! # anyhow::Ok(())
//! ```

pub mod file_words;
pub mod i18n;
pub mod input;
pub mod life;
pub mod machine;
pub mod numbers;
pub mod picture;
pub mod random;
pub mod robinson;
pub mod save;
pub mod turtle;
