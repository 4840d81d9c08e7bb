//! The load generator: `cargo bench -p lianliankan-server [-- PLAYERS... | races]`.
//!
//! Rooms of four play one move a second each, on loopback, against the real server and against a
//! bare relay on the same libraries. Both are other processes, and are measured through Linux's
//! `/proc`, so CPU time and memory hold on a busy machine. Echo times include this program's own.

mod player;
mod process;
mod relay;

use std::env;
use std::time::Duration;

use player::{Player, Tally};
use process::Process;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

const ROOM: usize = 4;
const PLAYERS: [usize; 4] = [500, 1000, 2500, 5000];
const SECONDS: u32 = 10;
const WAVES: usize = 5;
const ROOMS_IN_A_WAVE: usize = 1000;
const RACES_IN_A_ROOM: usize = 2;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).expect("a socket for each player");
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if words == ["relay"] {
        return relay::run().await;
    }
    let mut counts: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if words.is_empty() {
        counts = PLAYERS.into();
    }
    if !counts.is_empty() {
        println!(
            "| Players | CPU a move | Relay's | Ratio | Of a core | Echo p50 | p99 | Memory a player | Bytes a move |"
        );
        println!("|---|---|---|---|---|---|---|---|---|");
    }
    for players in counts {
        compare(players).await;
    }
    if words.is_empty() || words.iter().any(|word| word == "races") {
        race_on().await;
    }
}

struct Figures {
    cpu_us: f64,
    echoes: Vec<Duration>,
    kib: f64,
    bytes: usize,
}

async fn compare(players: usize) {
    let relay = measure(Process::relay(), players).await;
    let Figures { cpu_us, echoes, kib, bytes } = measure(Process::server(), players).await;
    let echo_ms = |percent: usize| echoes[echoes.len() * percent / 100].as_secs_f64() * 1e3;
    println!(
        "| {players} | {cpu_us:.1} µs | {:.1} µs | {:.2} | {:.1}% | {:.2} ms | {:.1} ms | {kib:.1} KiB | {bytes} |",
        relay.cpu_us,
        cpu_us / relay.cpu_us,
        cpu_us * players as f64 / 1e4,
        echo_ms(50),
        echo_ms(99),
    );
}

async fn measure(process: Process, players: usize) -> Figures {
    let empty = process.resident_kib();
    let mut seated = Vec::new();
    for code in 0..players / ROOM {
        seated.extend(Player::room(&process, code, "12x8").await);
    }
    let mut starting = JoinSet::new();
    for mut player in seated {
        starting.spawn(async move {
            player.start().await;
            player
        });
    }
    let seated = starting.join_all().await;

    let (start, mut playing) = (Instant::now() + Duration::from_millis(500), JoinSet::new());
    for (index, player) in seated.into_iter().enumerate() {
        // Spread evenly over the second, and in no step with the others of their room.
        let phase = Duration::from_secs_f64((index as f64 * 0.618_034).fract());
        playing.spawn(player.play_slowly(start + phase, SECONDS));
    }
    sleep_until(start).await;
    let before = process.cpu();
    let played: Vec<(Player, Tally)> = playing.join_all().await;
    let cpu = process.cpu() - before;

    let mut echoes: Vec<_> = played.iter().flat_map(|(_, tally)| tally.echoes.clone()).collect();
    echoes.sort();
    Figures {
        cpu_us: cpu.as_secs_f64() * 1e6 / echoes.len() as f64,
        kib: (process.resident_kib() - empty) as f64 / players as f64,
        bytes: played.iter().map(|(_, tally)| tally.bytes).sum::<usize>() / echoes.len(),
        echoes,
    }
}

/// Opens rooms, races in them and leaves them, wave after wave.
async fn race_on() {
    let process = Process::server();
    println!("\n| Races | Memory |\n|---|---|");
    for wave in 0..WAVES {
        let mut racing = JoinSet::new();
        for room in 0..ROOMS_IN_A_WAVE {
            for mut player in Player::room(&process, wave * ROOMS_IN_A_WAVE + room, "4x2").await {
                racing.spawn(async move {
                    for _ in 0..RACES_IN_A_ROOM {
                        player.start().await;
                        player.clear().await;
                    }
                    player
                });
            }
        }
        let players = racing.join_all().await;
        let races = (wave + 1) * ROOMS_IN_A_WAVE * RACES_IN_A_ROOM;
        println!("| {races} | {:.1} MiB |", process.resident_kib() as f64 / 1024.0);
        for player in players {
            player.leave().await;
        }
        sleep(Duration::from_millis(500)).await;
    }
}
