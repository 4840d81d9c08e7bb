//! The pictures that stand for menu rows.

use rules::Kind;

pub(crate) const PANDA: Option<Kind> = Kind::new(1);
pub(crate) const CHERRIES: Option<Kind> = Kind::new(6);
pub(crate) const ROCKET: Option<Kind> = Kind::new(8);
pub(crate) const GIFT: Option<Kind> = Kind::new(14);
pub(crate) const LANTERN: Option<Kind> = Kind::new(31);
pub(crate) const CROWN: Option<Kind> = Kind::new(32);
pub(crate) const RAINBOW: Option<Kind> = Kind::new(35);
pub(crate) const KEY: Option<Kind> = Kind::new(46);
pub(crate) const HOURGLASS: Option<Kind> = Kind::new(58);
pub(crate) const PENCIL: Option<Kind> = Kind::new(63);
