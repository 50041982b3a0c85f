//! The least that a Rust program can do: the yardstick for start-up time.

fn main() {
    println!("Ahoj");
}
