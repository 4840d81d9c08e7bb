use std::{env, fs};

use super::*;

/// Low, so that the tests are quick.
const RATE: u32 = 4000;

/// One round of a tune and the first two bars of the next, and where that round ends.
fn record(world: World, rate: u32) -> (Vec<f32>, usize) {
    let tune = tunes::of(world);
    let bar_steps = tune.melody.find('|').unwrap();
    let round = bar_steps * tune.roots.len() * tune.leads.len();
    let step = synth::count(tune.step_ms, rate);
    let mut recording = vec![0.0; (round + 2 * bar_steps) * step];
    let mut performance = Performance::new(world);
    for start in (0..recording.len()).step_by(step) {
        let (samples, _) = performance.advance(rate);
        recording[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
    (recording, round * step)
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

#[test]
fn every_bar_is_full_and_has_a_chord() {
    for tune in World::ALL.map(tunes::of) {
        let bar_steps = tune.melody.find('|').unwrap();
        assert_eq!(tune.melody.split('|').count(), tune.roots.len(), "{}", tune.melody);
        assert!(tune.roots.bytes().all(|root| LETTERS.contains(&root)), "{}", tune.roots);
        let figures = tune.backing.iter().map(|(_, figure)| (*figure, &b"12345678"[..]));
        for (part, notes) in figures.chain([(tune.melody, LETTERS)]) {
            for bar in part.split('|') {
                assert!(bar.len() == bar_steps && !bar.starts_with('-'), "{bar}");
                assert!(bar.bytes().all(|it| b"-.".contains(&it) || notes.contains(&it)), "{bar}");
            }
        }
    }
}

#[test]
fn letters_and_intervals_name_the_right_pitches() {
    let orchard = tunes::of(World::Orchard);
    let pitches = |step| orchard.notes(step).iter().map(|note| note.pitch).collect::<Vec<_>>();
    // A4 over F2; then, in the bar of B flat, F5 over B♭2.
    assert_eq!([pitches(0), pitches(18)], [[9, -19], [17, -14]]);
}

#[test]
fn every_tune_is_quiet_far_from_clipping_and_loops_without_a_gap() {
    for world in World::ALL {
        let (recording, seam) = record(world, RATE);
        let level = decibels(&recording);
        assert!((-35.0..-29.0).contains(&level), "{world:?} is at {level} dB");
        assert!(recording.iter().all(|sample| sample.abs() < 0.35), "{world:?}");
        assert!(seam > 45 * RATE as usize, "{world:?} repeats too soon");
        let before_seam = decibels(&recording[seam - RATE as usize..seam]);
        assert!(before_seam > level - 18.0, "{world:?} falls to {before_seam} dB");
    }
}

#[test]
fn no_step_clicks_at_either_end() {
    for world in World::ALL {
        let mut performance = Performance::new(world);
        for _ in 0..16 {
            let (samples, _) = performance.advance(RATE);
            let mut ends = samples.first().into_iter().chain(samples.last());
            assert!(ends.all(|sample| sample.abs() < 0.001), "{world:?}");
        }
    }
}

#[test]
#[ignore = "writes each tune to the temporary folder, to be heard or measured"]
fn recordings() {
    const RATE: u32 = 48_000;
    const FLOATS: u32 = 6;
    for world in World::ALL {
        let header = [u32::from_be_bytes(*b".snd"), 28, u32::MAX, FLOATS, RATE, 1, 0];
        let words = header.into_iter().chain(record(world, RATE).0.into_iter().map(f32::to_bits));
        let file = env::temp_dir().join(format!("{world:?}.au"));
        fs::write(file, words.flat_map(u32::to_be_bytes).collect::<Vec<_>>()).unwrap();
    }
}
