//! The entry point that Trunk builds.

fn main() {
    rollcall::mount();
}
