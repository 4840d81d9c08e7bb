//! Rooms, played through their messages.

mod absence;
mod addresses;
mod classroom;
mod faults;
mod items;
mod party;
mod protocol;
mod races;
mod reconnecting;
mod rivals;
mod saving;
mod seats;
