//! The names that things are stored under.

/// The name of one stored text: lower-case ASCII letters and hyphens, the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(&'static str);

impl Slot {
    /// The slot with this name.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// The name, fit for a file or a key.
    pub const fn name(self) -> &'static str {
        self.0
    }
}
