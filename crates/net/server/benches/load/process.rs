//! What is measured: a process that listens on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

pub(crate) struct Process {
    child: Child,
    pub(crate) address: String,
    pub(crate) is_relay: bool,
}

impl Process {
    pub(crate) fn server() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"));
        command.args(["--listen", "127.0.0.1:0", "--silence-seconds", "600"]);
        command.args(["--connections-per-address", "100000", "--rooms-per-address", "100000"]);
        Self::of(&mut command, false)
    }

    pub(crate) fn relay() -> Self {
        Self::of(Command::new(env::current_exe().unwrap()).arg("relay"), true)
    }

    fn of(command: &mut Command, is_relay: bool) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.rsplit('/').next().unwrap().into(), is_relay }
    }

    /// The time that its threads have run, in the program and in the kernel.
    pub(crate) fn cpu(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).expect("Linux");
        let ran = |thread: fs::DirEntry| {
            let times = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            times.split(' ').next()?.parse().ok().map(Duration::from_nanos)
        };
        threads.flatten().filter_map(ran).sum()
    }

    pub(crate) fn resident_kib(&self) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.id())).expect("Linux");
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim().trim_end_matches(" kB").parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
