//! The looks of the Journey.

/// A place with a ground, tiles, pictures and a tune of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is the place that it names")]
pub enum World {
    #[default]
    Garden,
    Orchard,
    Glacier,
    Harbour,
    Palace,
    Market,
    Volcano,
    Jungle,
    Desert,
    Sky,
}

impl World {
    /// In the order of the Journey.
    pub const ALL: &[Self] = &[
        Self::Garden,
        Self::Orchard,
        Self::Glacier,
        Self::Harbour,
        Self::Palace,
        Self::Market,
        Self::Volcano,
        Self::Jungle,
        Self::Desert,
        Self::Sky,
    ];

    /// Its place in [`World::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}
