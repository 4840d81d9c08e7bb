//! Listens to the real ALSA library. It reads its settings from the environment, so each test
//! starts this program again to do the playing.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use app::{Sound, Volume, World};
use lianliankan_sound::Speaker;

const RECORDING: &str = "heard.raw";

fn play_in(folder: &Path, settings: &str, test: &str) -> Output {
    fs::write(folder.join("asound.conf"), settings).unwrap();
    let mut player = Command::new(env::current_exe().unwrap());
    player.args(["--ignored", "--exact", test]).current_dir(folder);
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
    wait_for_rest();
}

#[test]
#[ignore = "the other tests start it"]
fn musician() {
    let mut speaker = Speaker::new();
    speaker.set_music(Some((World::Garden, Volume::new(5))));
    assert_eq!(sound_thread(), None, "music waits for the player");
    speaker.play(Sound::Choose, Volume::new(0));
    let deadline = Instant::now() + Duration::from_secs(60);
    while fs::metadata(RECORDING).map_or(0, |file| file.len()) < 2 * 3 * 48_000 {
        assert!(Instant::now() < deadline, "the music does not go on");
        thread::sleep(Duration::from_millis(50));
    }
    speaker.set_music(None);
    // The null device is paced by sleeps of up to a second, which are not yet rest.
    thread::sleep(Duration::from_millis(2500));
    wait_for_rest();
}

fn wait_for_rest() {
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
    let output = play_in(tempfile::tempdir().unwrap().path(), "", "player");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

fn recording_of(test: &str) -> Vec<i16> {
    let folder = tempfile::tempdir().unwrap();
    let recorder =
        format!("pcm.default {{ type file; file {RECORDING}; slave.pcm {{ type null }} }}");
    let output = play_in(folder.path(), &recorder, test);
    assert!(output.status.success(), "{output:?}");

    let bytes = fs::read(folder.path().join(RECORDING)).unwrap();
    bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair)).collect()
}

#[test]
#[ignore = "needs libasound.so.2"]
fn music_comes_out_over_muted_sounds_until_it_is_stopped() {
    let heard = recording_of("musician");
    let is_audible = |second: &[i16]| second.iter().any(|&sample| sample > 1000);
    assert!(heard.chunks(48_000).take(3).all(is_audible));
    assert!(heard[heard.len() - 24_000..].iter().all(|&sample| sample == 0));
}

#[test]
#[ignore = "needs libasound.so.2"]
fn a_match_comes_out_in_tune_and_then_the_device_rests() {
    let heard = recording_of("player");
    assert!(heard.iter().any(|&sample| sample > 4000));
    let first_50_ms = heard[..2400].windows(2);
    let cycles = first_50_ms.filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!((21..=22).contains(&cycles), "{cycles} cycles in 50 ms are not 440 Hz");
    assert!(heard.len() < 2 * 48_000, "{} samples were written", heard.len());
}
