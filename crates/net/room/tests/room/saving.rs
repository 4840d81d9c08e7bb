//! A match on one device, saved and restored.

use lianliankan_room::{Item, LocalRoom, MarkSort, Options, Phase, Request, Strength};
use rules::Gravity;
use serde_json::{Value, json};

fn started(seed: u64) -> LocalRoom {
    let options = Options {
        size: (8, 6),
        gravity: Gravity::ALL[seed as usize % Gravity::ALL.len()],
        marks: MarkSort::ALL.into(),
        items: true,
        teams: seed % 2 == 1,
        rounds: 3,
        ..Options::default()
    };
    let rivals = [("Fox", Strength::Hard), ("Owl", Strength::Medium)];
    let mut local = LocalRoom::new(options, &["Ann"], &rivals, seed, 0);
    local.client_mut(0).ask(Request::Start);
    local.tick(0);
    local
}

/// Ann plays a pair if she can, and uses an item if she has one.
fn play_on(local: &mut LocalRoom) {
    let (now, client) = (local.now(), local.client_mut(0));
    if let Some(pair) = client.board().and_then(|board| board.pairs().first().copied()) {
        _ = client.play(pair, now);
    }
    _ = Item::ALL.iter().any(|&item| client.use_item(item));
    local.tick(now);
    while local.now() < now + 1500 {
        local.tick(local.wakes_at().unwrap_or(u64::MAX).clamp(local.now() + 1, now + 1500));
    }
}

/// All that Ann's screen is drawn from.
fn seen(local: &LocalRoom) -> String {
    let (client, now) = (local.client(0), local.now());
    let race = client.race().filter(|race| !race.is_over()).map(|race| {
        let lanes = race.lanes().iter().map(|lane| {
            let effects: Vec<_> = Item::ALL.iter().map(|&it| lane.effect_ms(it, now)).collect();
            let place = race.place(lane.seat());
            (lane.board(), lane.score(), lane.dealt(), place, effects, lane.fogged(now))
        });
        let clock = (race.elapsed_ms(now), race.left_ms(now));
        (lanes.collect::<Vec<_>>(), race.hand(), race.combo().count(), clock)
    });
    format!("{:?} {race:?} {:?}", client.lobby(), client.results())
}

#[test]
fn a_match_that_is_restored_after_every_move_looks_the_same_and_ends() {
    for seed in 0..4 {
        let (mut local, mut phases) = (started(seed), Vec::new());
        while let Some(saved) = local.save() {
            let phase = local.client(0).lobby().phase;
            let restored = LocalRoom::restore(&saved).unwrap();
            assert_eq!(seen(&restored), seen(&local), "seed {seed}");
            phases.push(phase);
            // A countdown or a break starts again when it is restored.
            local = if phase == Phase::Racing { restored } else { local };
            play_on(&mut local);
        }
        assert!(
            [Phase::Countdown, Phase::Racing, Phase::Break].iter().all(|it| phases.contains(it))
        );
        assert!(!local.client(0).results().unwrap().champions.is_empty(), "seed {seed}");
    }
}

/// The JSON pointers of all numbers and lists in a value, but only of the first two in each list.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| pointers(it, format!("{path}/{name}"), found));
        }
        Value::Array(items) => {
            (0..2).zip(items).for_each(|(n, it)| pointers(it, format!("{path}/{n}"), found));
            found.push(path);
        }
        _ => found.push(path),
    }
}

#[test]
fn a_tampered_match_is_refused_or_can_be_played_on() {
    let mut local = started(0);
    (0..8).for_each(|_| play_on(&mut local));
    let saved: Value = serde_json::from_slice(&local.save().unwrap()).unwrap();
    let (mut paths, mut refused) = (Vec::new(), 0);
    pointers(&saved, String::new(), &mut paths);
    for path in &paths {
        for value in [json!(0), json!(u32::MAX), json!([])] {
            let mut tampered = saved.clone();
            *tampered.pointer_mut(path).unwrap() = value;
            match LocalRoom::restore(tampered.to_string().as_bytes()) {
                Ok(mut local) => (0..2).for_each(|_| play_on(&mut local)),
                Err(_) => refused += 1,
            }
        }
    }
    assert!((paths.len()..paths.len() * 3).contains(&refused));
}
