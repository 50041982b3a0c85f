//! What the front ends of Hravo share: reading and saving files, pictures, randomness and
//! translations. It knows no terminal and no window.

pub mod i18n;
pub mod input;
pub mod life_files;
pub mod life_numbers;
pub mod life_player;
pub mod life_words;
pub mod machine;
pub mod picture;
pub mod random;
pub mod robinson;
pub mod save;
pub mod turtle;
