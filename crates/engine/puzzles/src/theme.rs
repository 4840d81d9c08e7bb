//! What a puzzle is about.

/// Why a puzzle's tempting move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// It leaves the last two of two kinds crosswise in a square, where they block each other.
    Crossing,
    /// Stones or a closed edge leave no way round.
    Walls,
    /// The tiles slide into a dead end.
    Gravity,
    /// Some ice is never broken.
    Ice,
    /// A crate stays in the way.
    Crates,
    /// A key stays behind its own lock.
    Locks,
    /// A bomb is not reached in time.
    Bombs,
}

impl Theme {
    /// All seven.
    pub const ALL: [Self; 7] = [
        Self::Crossing,
        Self::Walls,
        Self::Gravity,
        Self::Ice,
        Self::Crates,
        Self::Locks,
        Self::Bombs,
    ];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Crossing => "crossing",
            Self::Walls => "walls",
            Self::Gravity => "gravity",
            Self::Ice => "ice",
            Self::Crates => "crates",
            Self::Locks => "locks",
            Self::Bombs => "bombs",
        }
    }

    /// The theme with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}
