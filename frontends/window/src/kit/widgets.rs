//! The controls, bars and panels that screens are made of.

mod button;
mod cards;
mod controls;
mod layout;

pub use button::{Button, focus_ring, menu_item, tabs, tip};
pub use cards::{banner, card, floating, floating_column};
pub use controls::{choice, figure, focus_selected, number, slider, stepper};
pub use layout::{at_right, bottom_bar, divider, is_narrow, row, section, share, side_panel};
