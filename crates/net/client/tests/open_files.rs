//! The limit on open files is the whole process's, so this test has a process to itself.

#![cfg(unix)]

use std::net::Ipv4Addr;

use lianliankan_client::Native;
use rlimit::Resource;
use room::Network;

#[test]
fn hosting_inside_the_game_raises_the_limit_on_open_files() {
    let (_, hard) = Resource::NOFILE.get().unwrap();
    Resource::NOFILE.set(256, hard).unwrap();
    Native::hosting_on(Ipv4Addr::LOCALHOST.into()).host().unwrap();
    assert!(Resource::NOFILE.get().unwrap().0 > 256);
}
