//! The worlds of the Journey, and the facts of each.

use core::ops::RangeInclusive;

/// Declares [`World`] from one row for each, so that none can be left out of [`World::ALL`].
macro_rules! worlds {
    ($($(#[$attribute:meta])* $world:ident = $name:literal, $pictures:expr;)*) => {
        /// Thirty levels that share an idea and a look.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum World {
            $($(#[$attribute])* $world,)*
        }

        impl World {
            /// In the order of the Journey.
            pub const ALL: [Self; NAMES.len()] = [$(Self::$world),*];
        }

        const NAMES: &[&str] = &[$($name),*];
        const EMOJI: &[[char; World::PICTURES]] = &[$($pictures),*];
    };
}

worlds! {
    /// The basics, with a first taste of gravity, ice and crates.
    #[default]
    Garden = "garden", [
        '🌷', '🐝', '🐞', '🦋', '🐌', '🌻', '🍄', '🐸', '🐰', '🥕', '🍀', '🐦',
        '🪣', '🦔', '🐛', '🏡', '👒', '🌳', '🦆', '🌸', '🐜', '🪁', '🐿', '🌹',
    ];
    /// Gravity.
    Orchard = "orchard", [
        '🍎', '🍌', '🍇', '🍐', '🍉', '🍍', '🍒', '🧺', '🚜', '🍆', '🐓', '🌽',
        '🍓', '🪜', '🍯', '🥝', '🧃', '🐖', '🥦', '🌾', '🥧', '🥜', '🍋', '🍁',
    ];
    /// Ice.
    Glacier = "glacier", [
        '🐧', '⛄', '❄', '🌲', '🧣', '🦭', '🦌', '🐋', '☕', '⛸', '🏔', '🥇',
        '🦣', '🚡', '🐺', '🧥', '🛷', '🪵', '🏒', '🥌', '🧤', '🌡', '🍧', '🦉',
    ];
    /// Crates.
    Harbour = "harbour", [
        '⚓', '⛵', '🦀', '🐙', '🐳', '🐠', '🐚', '🛟', '🐢', '🚢', '🏝', '🪼',
        '🐡', '🗺', '🦞', '🦈', '🧭', '🤿', '🪸', '🦜', '🐬', '💰', '🎣', '🪢',
    ];
    /// Locks and keys.
    Palace = "palace", [
        '👑', '🐉', '🏮', '🪭', '🦚', '💎', '🏯', '📜', '🫖', '🪷', '🏺', '🦢',
        '💍', '🛡', '🏹', '🐎', '🕯', '🥁', '🦁', '♟', '🪑', '🏆', '⚔', '🪞',
    ];
    /// Veils.
    Market = "market", [
        '🥟', '🍜', '🍢', '🧋', '🏮', '🍭', '🎡', '🧸', '🍙', '🌶', '🎤', '🍦',
        '🥮', '🎈', '🍤', '🎪', '🥢', '🍿', '🧧', '🛵', '🍠', '🍗', '🥡', '🥨',
    ];
    /// Bombs.
    Volcano = "volcano", [
        '🌋', '🔥', '🦖', '🦴', '💎', '🦇', '⛑', '⚡', '🥚', '🚁', '⛏', '🕷',
        '☄', '🧯', '🪙', '🌪', '🚒', '🦕', '🍖', '🔦', '🥾', '📷', '🦅', '🌶',
    ];
    /// Gravities that pull two ways.
    Jungle = "jungle", [
        '🐒', '🦜', '🐯', '🐍', '🐘', '🌴', '🌺', '🍌', '🦩', '🐼', '🦋', '🐊',
        '🦍', '🛶', '🥭', '🦒', '🪲', '🗿', '🛖', '🦓', '🪘', '🦥', '🌿', '🪶',
    ];
    /// Stones and closed edges.
    Desert = "desert", [
        '🐪', '🌵', '🦂', '☀', '⛺', '💧', '🦊', '🕶', '🏺', '🦅', '⏳', '🚙',
        '🪔', '🎒', '🐏', '🌴', '🧞', '👢', '🚂', '🍈', '🪕', '🦎', '🛢', '🧭',
    ];
    /// Everything.
    Sky = "sky", [
        '🚀', '⭐', '🪐', '🌙', '🛸', '👽', '🔭', '🌍', '👾', '🌈', '🤖', '☁',
        '☄', '🔮', '🦄', '🧲', '🔋', '🛰', '💡', '🪂', '🧪', '🦉', '📡', '✈',
    ];
}

impl World {
    /// How many levels each has.
    pub const LEVELS: u32 = 30;

    /// How many pictures each has of its own.
    pub const PICTURES: usize = 24;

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
        NAMES[self.index()]
    }

    /// The emoji that its first kinds are drawn from. The most telling come first, as small boards
    /// use only those. Their names are in `families.po`.
    pub const fn pictures(self) -> &'static [char; Self::PICTURES] {
        &EMOJI[self.index()]
    }
}
