//! What people call the objects that soups leave most often, and a few famous ones.

/// The English name of the object with this apgcode.
pub fn common_name(code: &str) -> Option<&'static str> {
    NAMES.lines().find_map(|line| line.strip_prefix(code)?.strip_prefix(' '))
}

/// An apgcode and its name on each line.
pub(super) const NAMES: &str = include_str!("names.txt");
