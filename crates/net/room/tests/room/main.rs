//! Rooms, played through their messages.

mod absence;
mod addresses;
mod classroom;
mod faults;
mod items;
mod protocol;
mod races;
mod reconnecting;
mod rivals;
mod saving;
mod seats;
mod table;
