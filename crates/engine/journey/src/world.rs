//! The worlds of the Journey, and the facts of each.

use core::ops::RangeInclusive;

/// Thirty levels that share an idea and a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum World {
    /// The basics, with a first taste of gravity, ice and crates.
    #[default]
    Garden,
    /// Gravity.
    Orchard,
    /// Ice.
    Glacier,
    /// Crates.
    Harbour,
    /// Locks and keys.
    Palace,
    /// Veils.
    Market,
    /// Bombs.
    Volcano,
    /// Gravities that pull two ways.
    Jungle,
    /// Stones and closed edges.
    Desert,
    /// Everything.
    Sky,
}

impl World {
    /// How many levels each has.
    pub const LEVELS: u32 = 30;

    /// How many pictures each has of its own.
    pub const PICTURES: usize = 24;

    /// In the order of the Journey.
    pub const ALL: [Self; 10] = [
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

    /// The world of a level. An endless level is in the world that its shape comes from.
    pub fn of(number: u32) -> Self {
        Self::ALL[(crate::endless::pattern(number).saturating_sub(1) / Self::LEVELS) as usize]
    }

    /// Its place in [`World::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The numbers of its designed levels.
    pub const fn levels(self) -> RangeInclusive<u32> {
        self as u32 * Self::LEVELS + 1..=(self as u32 + 1) * Self::LEVELS
    }

    /// The word that its levels' ids start with, and the name of its sheet of drawings.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The emoji that its first kinds are drawn from. The most telling come first, as small boards
    /// use only those. Their names are in `families.po`.
    pub const fn pictures(self) -> &'static [char; Self::PICTURES] {
        self.row().1
    }

    #[rustfmt::skip]
    const fn row(self) -> (&'static str, &'static [char; Self::PICTURES]) {
        match self {
            Self::Garden => ("garden", &[
                '🌷', '🐝', '🐞', '🦋', '🐌', '🌻', '🍄', '🐸', '🐰', '🥕', '🍀', '🐦',
                '🪣', '🦔', '🐛', '🏡', '👒', '🌳', '🦆', '🌸', '🐜', '🪁', '🐿', '🌹',
            ]),
            Self::Orchard => ("orchard", &[
                '🍎', '🍌', '🍇', '🍐', '🍉', '🍍', '🍒', '🧺', '🚜', '🍆', '🐓', '🌽',
                '🍓', '🪜', '🍯', '🥝', '🧃', '🐖', '🥦', '🌾', '🥧', '🥜', '🍋', '🍁',
            ]),
            Self::Glacier => ("glacier", &[
                '🐧', '⛄', '❄', '🌲', '🧣', '🦭', '🦌', '🐋', '☕', '⛸', '🏔', '🥇',
                '🦣', '🚡', '🐺', '🧥', '🛷', '🪵', '🏒', '🥌', '🧤', '🌡', '🍧', '🦉',
            ]),
            Self::Harbour => ("harbour", &[
                '⚓', '⛵', '🦀', '🐙', '🐳', '🐠', '🐚', '🛟', '🐢', '🚢', '🏝', '🪼',
                '🐡', '🗺', '🦞', '🦈', '🧭', '🤿', '🪸', '🦜', '🐬', '💰', '🎣', '🪢',
            ]),
            Self::Palace => ("palace", &[
                '👑', '🐉', '🏮', '🪭', '🦚', '💎', '🏯', '📜', '🫖', '🪷', '🏺', '🦢',
                '💍', '🛡', '🏹', '🐎', '🕯', '🥁', '🦁', '♟', '🪑', '🏆', '⚔', '🪞',
            ]),
            Self::Market => ("market", &[
                '🥟', '🍜', '🍢', '🧋', '🏮', '🍭', '🎡', '🧸', '🍙', '🌶', '🎤', '🍦',
                '🥮', '🎈', '🍤', '🎪', '🥢', '🍿', '🧧', '🛵', '🍠', '🍗', '🥡', '🥨',
            ]),
            Self::Volcano => ("volcano", &[
                '🌋', '🔥', '🦖', '🦴', '💎', '🦇', '⛑', '⚡', '🥚', '🚁', '⛏', '🕷',
                '☄', '🧯', '🪙', '🌪', '🚒', '🦕', '🍖', '🔦', '🥾', '📷', '🦅', '🌶',
            ]),
            Self::Jungle => ("jungle", &[
                '🐒', '🦜', '🐯', '🐍', '🐘', '🌴', '🌺', '🍌', '🦩', '🐼', '🦋', '🐊',
                '🦍', '🛶', '🥭', '🦒', '🪲', '🗿', '🛖', '🦓', '🪘', '🦥', '🌿', '🪶',
            ]),
            Self::Desert => ("desert", &[
                '🐪', '🌵', '🦂', '☀', '⛺', '💧', '🦊', '🕶', '🏺', '🦅', '⏳', '🚙',
                '🪔', '🎒', '🐏', '🌴', '🧞', '👢', '🚂', '🍈', '🪕', '🦎', '🛢', '🧭',
            ]),
            Self::Sky => ("sky", &[
                '🚀', '⭐', '🪐', '🌙', '🛸', '👽', '🔭', '🌍', '👾', '🌈', '🤖', '☁',
                '☄', '🔮', '🦄', '🧲', '🔋', '🛰', '💡', '🪂', '🧪', '🦉', '📡', '✈',
            ]),
        }
    }
}
