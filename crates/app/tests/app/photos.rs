//! The player's own photos, from the host's hands to a board and an export.

use lianliankan_app::{
    Detail, Effect, Input, MemoryStorage, Photo, PhotoFault, Platform, Slot, Storage, StorageError,
};

use crate::player::{Player, config};

/// The app never decodes one.
fn jpeg(name: &str) -> Vec<u8> {
    [b"\xff\xd8\xff", name.as_bytes()].concat()
}

fn add(player: &mut Player, names: &[impl AsRef<str>]) {
    let file = |name: &str| (format!("{name}.jpg"), Ok(jpeg(name)));
    player.send(Input::Photos(names.iter().map(|name| file(name.as_ref())).collect()));
}

fn with_photos(names: &[impl AsRef<str>]) -> Player {
    let mut player = Player::new(1);
    player.send(Input::BoardArea { width: 362, height: 640 });
    add(&mut player, names);
    player
}

fn numbered(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{prefix}{number}")).collect()
}

fn shown(player: &Player) -> Vec<String> {
    let rows = player.menu().rows.into_iter();
    rows.filter(|row| matches!(row.detail, Some(Detail::Photo(_)))).map(|row| row.label).collect()
}

fn in_album(mut player: Player) -> Player {
    player.go_home();
    player.follow(&["More ways to play", "My photos"]);
    player
}

#[test]
fn photos_are_named_after_their_files_and_each_refusal_names_its_cause() {
    let mut player = in_album(Player::new(1));
    player.press("Add photos");
    assert!(player.app.take_effects().contains(&Effect::PickPhotos));
    player.send(Input::Photos(vec![
        ("Gran\x1b.dma.JPG".into(), Ok(jpeg("a"))),
        (".png".into(), Ok(jpeg("b"))),
        ("vast.png".into(), Err(PhotoFault::TooLarge)),
        ("again.jpg".into(), Ok(jpeg("a"))),
        ("half.jpg".into(), Err(PhotoFault::Broken)),
    ]));
    assert_eq!(
        player.notice(),
        "2 photos were added to “My photos”. “vast.png” is too large. The limit is 40 MB and 64 \
         million pixels. “again.jpg” is here already. 1 more was left out."
    );
    assert_eq!(shown(&in_album(player.restarted())), ["Gran?.dma", "Photo 2"]);
}

#[test]
fn a_photo_is_renamed_deleted_and_had_back() {
    let mut player = with_photos(&["IMG_1", "Rex"]);
    for name in ["Mimi", "  "] {
        player.press(&shown(&player)[0]);
        player.send(Input::Text(name.into()));
        player.send(Input::Back);
    }
    player.follow(&["Mimi", "Delete"]);
    assert_eq!(shown(&player), ["Rex"]);
    let mut player = in_album(player.restarted());
    player.follow(&["Deleted photos", "Mimi"]);
    assert_eq!(shown(&player), ["Rex", "Mimi"]);
    assert!(!player.offers("Deleted photos"));
}

#[test]
fn photos_are_matched_with_themselves_or_with_their_names() {
    for (way, texts) in [("Match the photos", 0), ("Match photos with names", 3)] {
        let mut player = with_photos(&["Mimi", "Rex", "Grandma"]);
        player.press(way);
        let word_tiles = player.board_screen().board.word_tiles;
        assert_eq!(word_tiles.iter().filter(|it| it.photo.is_none()).count(), texts);
        let rex = player.app.view().photos[1].id;
        assert!(word_tiles.iter().any(|it| it.photo == Some(rex) && it.text == "Picture: Rex"));
        while let Some(pair) = player.app.safe_pair() {
            player.play(pair);
        }
        player.wait(1500);
        assert_eq!(player.menu().title, "The whole list is done");
    }
}

#[test]
fn names_that_are_all_alike_make_no_board() {
    let mut player = with_photos(&["cat", "CAT"]);
    player.press("Match photos with names");
    assert!(player.notice().contains("different names") && !player.is_on_board());
}

#[test]
fn as_tiles_every_photo_is_dealt_and_a_terminal_keeps_its_own_faces() {
    let mut player = with_photos(&numbered("pupil", 5));
    player.press("Use my photos as tiles");
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    let (style, tiles) = (player.app.view().style, player.board_screen().board.tiles);
    assert_eq!(style.photo_tiles, 5);
    for number in 1..=5 {
        assert!(
            tiles.iter().any(|it| style.tile_name(it).starts_with(&format!("Photo {number},")))
        );
    }
    add(&mut player, &["late"]);
    assert!(player.is_on_board());
    let terminal = lianliankan_app::Config::new(Platform::Terminal, 1);
    assert_eq!(Player::start(terminal, player.storage).app.view().style.photo_tiles, 0);
}

#[test]
fn a_full_album_of_the_longest_photos_is_exported_and_read_again() {
    let mut player = in_album(Player::new(1));
    let longest = |number: usize| {
        let mut jpeg = jpeg(&number.to_string());
        jpeg.resize(Photo::MAX_BYTES, 0xff);
        (format!("{number:02}{}.jpg", "🐈".repeat(70)), Ok(jpeg))
    };
    player.send(Input::Photos((0..=Photo::MOST).map(longest).collect()));
    assert!(player.notice().contains("no room for “64"));
    assert!(player.storage.get("photos").unwrap().len() < 1_300_000);
    let mut other = with_photos(&["Mimi", "Rex"]);
    other.open(&player.export());
    assert!(other.menu().body.iter().any(|line| line.starts_with("2 photos will be left out")));
    other.press("Import progress");
    assert_eq!(other.app.view().photos[2..], player.app.view().photos[..Photo::MOST - 2]);
}

/// Has no room for a slot of over 200 characters.
struct Small(MemoryStorage);

impl Storage for Small {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        if text.len() > 200 { Err(StorageError("full".into())) } else { self.0.write(slot, text) }
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.keep_aside(slot)
    }
}

#[test]
fn photos_that_the_storage_has_no_room_for_are_refused_and_the_rest_stay() {
    let storage = with_photos(&["Mimi"]).storage;
    let mut player = Player::behind(config(1), storage.clone(), Box::new(Small(storage)));
    add(&mut player, &numbered("pupil", 20));
    assert!(player.notice().ends_with("could not be saved: full"));
    assert_eq!(shown(&player), ["Mimi"]);
}

#[test]
fn version_1_of_the_album_opens_and_importing_it_twice_adds_nothing() {
    let mut player = Player::new(1);
    for _ in 0..2 {
        player.import(include_str!("../fixtures/photos-v1/progress.txt"));
    }
    let mut player = in_album(player);
    assert_eq!(shown(&player), ["Red", "蓝色"]);
    assert_eq!(player.app.view().style.photo_tiles, 2);
    player.press("Deleted photos");
    assert_eq!(shown(&player), ["Green"]);
}
