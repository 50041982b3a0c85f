//! What is written once for all screens.
//!
//! A screen implements [`Screen`], and is listed through a [`Program`]. The window gives it a
//! header with undo, redo, open, save and export, asks about unsaved work, and takes dropped files.

mod document;
mod errand;
pub mod icon;
mod job;
pub mod keys;
mod pen;
mod screen;
mod surface;
pub mod theme;
mod view;
pub mod widgets;

pub use document::{Document, Formats, path_of};
pub(crate) use errand::Change;
pub use errand::Errand;
pub use job::Job;
pub use pen::{Pen, WHOLE_TEXTURE, rgb};
pub(crate) use screen::Request;
pub use screen::{Program, Screen, Shell, Undo};
pub(crate) use surface::zoom_keys;
pub use surface::{Controls, Gesture, Primary, Surface};
pub use theme::Palette;
pub use view::{Camera, Canvas, View};
pub use widgets::Button;
