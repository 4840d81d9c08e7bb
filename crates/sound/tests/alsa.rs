//! Listens to the real ALSA library. It reads its settings from the environment, so each test
//! starts this program again to do the playing.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use app::{Sound, Volume};
use lianliankan_sound::Speaker;

const RECORDING: &str = "heard.raw";

fn play_in(folder: &Path, settings: &str) -> Output {
    fs::write(folder.join("asound.conf"), settings).unwrap();
    let mut player = Command::new(env::current_exe().unwrap());
    player.args(["--ignored", "--exact", "player"]).current_dir(folder);
    player.env("ALSA_CONFIG_PATH", folder.join("asound.conf")).output().unwrap()
}

/// The sound thread's state and how often it has gone to sleep.
fn sound_thread() -> Option<(bool, String)> {
    let tasks = fs::read_dir("/proc/self/task").unwrap();
    let mut statuses =
        tasks.filter_map(|task| fs::read_to_string(task.ok()?.path().join("status")).ok());
    let status = statuses.find(|status| status.starts_with("Name:\tsound\n"))?;
    let sleeps = status.lines().find(|line| line.starts_with("voluntary_ctxt_switches"))?;
    Some((status.contains("State:\tS"), sleeps.into()))
}

#[test]
#[ignore = "the other tests start it"]
fn player() {
    let mut speaker = Speaker::new();
    speaker.play(Sound::Match(0), Volume::new(0));
    assert_eq!(sound_thread(), None, "a muted game needs no thread");
    speaker.play(Sound::Match(1), Volume::new(5));

    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        let before = sound_thread();
        thread::sleep(Duration::from_millis(300));
        if matches!(before, Some((true, _))) && before == sound_thread() {
            break;
        }
        assert!(Instant::now() < deadline, "the sound thread never comes to rest");
    }
}

#[test]
fn no_device_means_silence_and_no_complaint() {
    let output = play_in(tempfile::tempdir().unwrap().path(), "");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
#[ignore = "needs libasound.so.2"]
fn a_match_comes_out_in_tune_and_then_the_device_rests() {
    let folder = tempfile::tempdir().unwrap();
    let recorder =
        format!("pcm.default {{ type file; file {RECORDING}; slave.pcm {{ type null }} }}");
    let output = play_in(folder.path(), &recorder);
    assert!(output.status.success(), "{output:?}");

    let bytes = fs::read(folder.path().join(RECORDING)).unwrap();
    let heard: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair)).collect();
    assert!(heard.iter().any(|&sample| sample > 4000));
    let first_50_ms = heard[..2400].windows(2);
    let cycles = first_50_ms.filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!((21..=22).contains(&cycles), "{cycles} cycles in 50 ms are not 440 Hz");
    assert!(heard.len() < 2 * 48_000, "{} samples were written", heard.len());
}
