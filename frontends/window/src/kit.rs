//! What is written once for all screens.
//!
//! A screen implements [`Screen`], and is listed through a [`Program`]. The window gives it a
//! header with undo, redo, open, save and export, asks about unsaved work, and takes dropped files.

pub mod icon;
mod job;
pub mod keys;
mod pen;
mod screen;
pub mod theme;
mod view;
pub mod widgets;

pub use job::Job;
pub use pen::{Pen, rgb};
pub(crate) use screen::Replacement;
pub use screen::{Document, Formats, Program, Screen, Shell, Undo, path_of};
pub use theme::Palette;
pub(crate) use view::canvas_id;
pub use view::{Camera, Canvas, Primary, View};
pub use widgets::Button;
