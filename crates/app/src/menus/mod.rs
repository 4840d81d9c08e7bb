//! The pages that belong to no one way of playing. None names another: they go by [routes](crate::route).

pub(crate) mod album;
pub(crate) mod backup;
pub(crate) mod help;
pub(crate) mod home;
pub(crate) mod import;
pub(crate) mod invitation;
pub(crate) mod lesson;
pub(crate) mod message;
pub(crate) mod open;
pub(crate) mod quitting;
pub(crate) mod records;
pub(crate) mod replaced;
pub(crate) mod replay;
pub(crate) mod settings;
pub(crate) mod sharing;
pub(crate) mod welcome;
