//! What the front ends of Hravo share: reading and saving files, pictures, randomness and
//! translations. It knows no terminal and no window.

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
