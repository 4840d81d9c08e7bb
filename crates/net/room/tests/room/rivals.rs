//! Computer players, in a room with no line.

use lianliankan_room::{LocalRoom, Options, Request, Strength, Update};

fn race(strengths: &[Strength], items: bool, seed: u64) -> (LocalRoom, Vec<(u64, Update)>) {
    let mut options = Options::default();
    (options.items, options.grace) = (items, 600);
    let computers: Vec<_> = strengths.iter().map(|&strength| ("Fox", strength)).collect();
    let mut local = LocalRoom::new(options, &["Ann"], &computers, seed, 0);
    local.client_mut(0).ask(Request::Watch { watch: true });
    local.client_mut(0).ask(Request::Start);
    let (mut now, mut news) = (0, Vec::new());
    while local.client(0).results().is_none() {
        local.tick(now);
        news.extend(local.client_mut(0).take_updates().into_iter().map(|news| (now, news)));
        now = local.wakes_at().unwrap();
    }
    (local, news)
}

#[test]
fn each_strength_mostly_beats_the_one_below_at_a_human_pace() {
    let mut in_order = 0;
    for seed in 0..20 {
        let (local, _) = race(Strength::ALL, false, seed);
        let places = &local.client(0).results().unwrap().places;
        in_order += u32::from(places.iter().map(|place| place.seat).eq([3, 2, 1]));
        let seconds = places.iter().map(|place| place.ms.unwrap() / 1000);
        assert!(seconds.clone().all(|seconds| (45..400).contains(&seconds)), "{places:?}");
    }
    assert!(in_order >= 17, "{in_order} of 20");
}

#[test]
fn rivals_hesitate_go_their_own_ways_and_attack() {
    let (_, news) = race(&[Strength::Hard; 7], true, 1);
    let moves = |who| {
        let of_seat = news.iter().filter_map(move |(at, news)| match news {
            Update::Moved(seat, played) if *seat == who => Some((*at, played.kind)),
            _ => None,
        });
        of_seat.unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let ((times, first), (_, second)) = (moves(1), moves(2));
    assert_ne!(first, second);
    let pauses = || times.windows(2).map(|two| two[1] - two[0]);
    assert!(pauses().max().unwrap() > 3 * pauses().min().unwrap());
    assert!(news.iter().any(|(_, news)| matches!(news, Update::Attack(_))));
}

#[test]
fn two_people_at_one_screen_move_in_the_same_frame() {
    let mut local = LocalRoom::new(Options::default(), &["Ann", "Bo"], &[], 1, 0);
    local.client_mut(0).ask(Request::Start);
    local.tick(0);
    local.tick(3000);
    let pair = local.client(0).board().unwrap().pairs()[0];
    (0..2).for_each(|person| _ = local.client_mut(person).play(pair, 3000).unwrap());
    local.tick(3000);
    assert!(local.client(1).race().unwrap().lanes().iter().all(|lane| lane.left() == 94));
}
