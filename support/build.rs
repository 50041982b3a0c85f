//! Rebuilds the crate when a translation file is changed or added, which `include_dir!` hides
//! from Cargo.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
