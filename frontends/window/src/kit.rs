//! What is written once for all screens.
//!
//! A screen implements [`Screen`], and is listed through a [`Program`]. The window gives it a
//! header with undo, redo, open, save and export, asks about unsaved work, and takes dropped files.

pub mod icon;
mod job;
pub mod keys;
mod pen;
mod screen;
mod surface;
pub mod theme;
mod view;
pub mod widgets;

pub use job::Job;
pub use pen::{Pen, rgb};
pub(crate) use screen::Replacement;
pub use screen::{Document, Formats, Program, Screen, Shell, Undo, path_of};
pub(crate) use surface::zoom_keys;
pub use surface::{Controls, Gesture, Primary, Surface};
pub use theme::Palette;
pub use view::{Camera, Canvas, View};
pub use widgets::Button;
