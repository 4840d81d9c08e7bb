//! Which picture a kind has in each world.

use emoji::CLASSIC;
use rules::Kind;

use super::World;

/// One of the pictures of [`TileSet::Pictures`](super::TileSet::Pictures).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    world: Option<World>,
    index: u8,
}

impl Picture {
    /// A kind's picture in a world's look, or in the classic one. Kinds that the world has no
    /// picture for get classic pictures that are like none of its own.
    pub fn of(world: Option<World>, kind: Kind) -> Self {
        match (world, kind.index().checked_sub(World::PICTURES)) {
            (Some(world), Some(extra)) => Self { world: None, index: EXTRAS[world.index()][extra] },
            _ => Self { world, index: kind.index() as u8 },
        }
    }

    /// The world whose family it is in, unless it is a classic picture.
    pub fn world(self) -> Option<World> {
        self.world
    }

    /// Its place in that family.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The emoji that it is drawn from.
    pub fn emoji(self) -> char {
        let family = self.world.map_or(&CLASSIC[..], |world| world.pictures());
        family[self.index()]
    }
}

/// A world's picture, and a classic one that is too like it to share a board.
#[rustfmt::skip]
const ALIKE: [(char, char); 12] = [
    ('🏡', '🏠'), ('🍓', '❤'), ('🐖', '🐷'), ('🐋', '🐳'), ('🧥', '👕'), ('🛟', '🍩'),
    ('🪷', '🌷'), ('🚒', '🚗'), ('🐯', '🐱'), ('🚙', '🚗'), ('☀', '🌻'), ('🌙', '🍌'),
];

const EXTRA_COUNT: usize = Kind::COUNT - World::PICTURES;

/// For each world, the places in [`CLASSIC`] of the pictures that follow its own.
const EXTRAS: [[u8; EXTRA_COUNT]; World::ALL.len()] = {
    let mut extras = [[0; EXTRA_COUNT]; World::ALL.len()];
    let mut world = 0;
    while world < extras.len() {
        let (mut found, mut classic) = (0, 0);
        while found < EXTRA_COUNT {
            if !clashes(World::ALL[world].pictures(), CLASSIC[classic]) {
                extras[world][found] = classic as u8;
                found += 1;
            }
            classic += 1;
        }
        world += 1;
    }
    extras
};

const fn clashes(family: &[char], classic: char) -> bool {
    let mut pair = 0;
    while pair < ALIKE.len() {
        if ALIKE[pair].1 == classic && holds(family, ALIKE[pair].0) {
            return true;
        }
        pair += 1;
    }
    holds(family, classic)
}

const fn holds(family: &[char], picture: char) -> bool {
    matches!(family, [first, rest @ ..] if *first == picture || holds(rest, picture))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_kinds_share_a_picture_or_a_likeness_in_any_world() {
        for world in World::ALL.iter().copied().map(Some).chain([None]) {
            let emoji: BTreeSet<_> = Kind::all().map(|it| Picture::of(world, it).emoji()).collect();
            assert_eq!(emoji.len(), Kind::COUNT, "{world:?}");
            for (own, classic) in ALIKE {
                assert!(!(emoji.contains(&own) && emoji.contains(&classic)), "{world:?} {own}");
            }
        }
    }

    #[test]
    fn a_world_gives_the_first_kinds_its_own_pictures() {
        let garden = |index| Picture::of(Some(World::Garden), Kind::new(index).unwrap());
        assert_eq!((garden(0).emoji(), garden(23).world()), ('🌷', Some(World::Garden)));
        assert_eq!((garden(24).emoji(), garden(24).world()), ('🐱', None));
        assert_eq!(garden(26).emoji(), '🐙', "the garden has a frog already");
    }
}
