//! The arguments of `serve`.

use std::net::{IpAddr, SocketAddr};
use std::num::{NonZeroU8, NonZeroU16, NonZeroU32};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Command, FromArgMatches, ValueHint};

use crate::embedding::Origin;

/// Serve rooms, and the site, to play with friends or a class
///
/// It needs no database or configuration. Logs go to standard error as JSON. SIGTERM lets running
/// races finish, and Ctrl+C stops at once.
#[derive(Args, Clone, Debug)]
#[command(after_help = "\
Examples:
  lianliankan serve                        For this computer alone
  lianliankan serve --listen 0.0.0.0:8080  For every device on its network")]
pub struct Flags {
    /// The address to listen on: 0.0.0.0:8080 lets other devices in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    // The image gives one, and its user may give another after it.
    #[arg(overrides_with = "listen")]
    pub listen: SocketAddr,
    /// The site to serve [default: the one that came with this program, if any]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, overrides_with = "site")]
    pub(crate) site: Option<PathBuf>,
    /// Let pages of this origin, such as https://moodle.example.org, show the site in a frame; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    pub(crate) embed_in: Vec<Origin>,
    /// Believe the X-Forwarded-For header of the proxy at this address; may be repeated
    #[arg(long, value_name = "IP", default_values = ["127.0.0.1", "::1"])]
    pub(crate) proxy: Vec<IpAddr>,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Bytes in a message
    #[arg(long, value_name = "N", default_value = "4096")]
    pub(crate) message_bytes: NonZeroU32,
    /// Bytes in a `create` that brings a board or a word list
    #[arg(long, value_name = "N", default_value = "262144")]
    pub(crate) create_bytes: NonZeroU32,
    /// Messages from one connection
    #[arg(long, value_name = "N", default_value = "50")]
    pub(crate) messages_per_second: NonZeroU32,
    /// Messages that wait for a client that does not read
    #[arg(long, value_name = "N", default_value = "1024")]
    pub(crate) queue: NonZeroU16,
    /// Characters in a name
    #[arg(long, value_name = "N", default_value = "24")]
    name_chars: NonZeroU8,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value = "200")]
    pub(crate) connections_per_address: NonZeroU32,
    /// Wrong codes from one address
    #[arg(long, value_name = "N", default_value = "60")]
    pub(crate) wrong_codes_per_minute: NonZeroU32,
    /// Rooms opened from one address, where each 4 KiB of a board or a list counts as another
    #[arg(long, value_name = "N", default_value = "1000")]
    pub(crate) rooms_per_address: NonZeroU32,
    /// Rooms
    #[arg(long, value_name = "N", default_value = "10000")]
    pub(crate) rooms: NonZeroU32,
    /// Players in a room
    #[arg(long, value_name = "N", default_value = "8")]
    players: NonZeroU8,
    /// Players in a classroom
    #[arg(long, value_name = "N", default_value = "50")]
    pupils: NonZeroU8,
    /// Watchers in a room
    #[arg(long, value_name = "N", default_value = "32")]
    watchers: u8,
    /// Silence before `create` or `join`
    #[arg(long, value_name = "N", default_value = "10")]
    pub(crate) greeting_seconds: NonZeroU32,
    /// Silence afterwards, in spite of pings
    #[arg(long, value_name = "N", default_value = "60")]
    pub(crate) silence_seconds: NonZeroU32,
    /// How long a race waits for a player who is away
    #[arg(long, value_name = "N", default_value = "45")]
    seat_seconds: u32,
    /// How long an idle room stays open
    #[arg(long, value_name = "N", default_value = "1800")]
    idle_seconds: NonZeroU32,
}

impl Default for Flags {
    fn default() -> Self {
        let none = Self::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        Self::from_arg_matches(&none).expect("every flag has a default")
    }
}

impl Limits {
    /// The most bytes in any message, which only a first one may have.
    pub(crate) fn longest_message(&self) -> NonZeroU32 {
        self.create_bytes.max(self.message_bytes)
    }

    pub(crate) fn of_a_room(&self) -> room::Limits {
        room::Limits {
            players: self.players.get(),
            pupils: self.pupils.get(),
            watchers: self.watchers,
            name: self.name_chars.get().into(),
            seat_ms: u64::from(self.seat_seconds) * 1000,
            idle_ms: u64::from(self.idle_seconds.get()) * 1000,
        }
    }
}

pub(crate) fn seconds(count: NonZeroU32) -> Duration {
    Duration::from_secs(count.get().into())
}
