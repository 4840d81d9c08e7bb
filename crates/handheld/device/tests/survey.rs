//! What an owner is told about files laid out as the bootloader's `fat.c` does it.

use lianliankan_device::survey::{NoDump, Survey};

const SAMD51: u32 = 0x5511_4460;
/// The screen and buttons of the Feather M4 Arcade.
const FEATHER: [(u32, u32); 14] = [
    (4, 14),
    (5, 16),
    (32, 17),
    (34, 55),
    (36, 41),
    (37, 160),
    (38, 128),
    (39, 0x90),
    (40, 0xe14ff),
    (41, 24),
    (47, 18),
    (48, 19),
    (49, 20),
    (50, 21),
];

fn current_uf2(table: &[(u32, u32)], family: u32, flash_kib: u32, start: u32) -> Vec<u8> {
    let mut words = vec![0x1e9e_10f1, 0x2022_7a79, table.len() as u32, 100];
    words.extend(table.iter().flat_map(|&(key, value)| [key, value]));
    let mut flash = vec![0; 0x1000];
    flash[0xe00..][..words.len()].copy_from_slice(&words);
    flash[0xffc] = if table.is_empty() { 0 } else { 0x3800 };
    let blocks = flash.chunks(64).zip(0..).flat_map(|(payload, number)| {
        let address = start + number * 256;
        let head = [0x0a32_4655, 0x9e5d_5157, 0x2000, address, 256, number, flash_kib * 4, family];
        [&head, payload, &[0; 55], &[0x0ab1_6f30]].concat()
    });
    blocks.flat_map(u32::to_le_bytes).collect()
}

fn told(table: &[(u32, u32)], family: u32, flash_kib: u32) -> String {
    Survey::of(&current_uf2(table, family, flash_kib, 0)).unwrap().to_string()
}

#[test]
fn a_board_that_can_be_driven_is_described() {
    let told = told(&FEATHER, SAMD51, 512);
    assert!(told.starts_with("Yes: the firmware can drive this board"), "{told}");
    assert!(told.contains("Menu button: no") && told.contains(" 40=0xe14ff "), "{told}");
}

#[test]
fn any_other_board_gets_its_reason() {
    let two_uses = FEATHER.map(|(key, value)| (key, if key == 5 { 14 } else { value }));
    for (told, reason) in [
        (told(&FEATHER, 0x5775_5a57, 512), "its chip is not a SAMD51"),
        (told(&FEATHER, SAMD51, 256), "it has 256 KiB of flash"),
        (told(&[], SAMD51, 512), "its bootloader has no CF2 table"),
        (told(&FEATHER[1..], SAMD51, 512), "its table lacks ButtonA (key 4)"),
        (told(&two_uses, SAMD51, 512), "its table has 0xe for ButtonB (key 5)"),
    ] {
        assert!(told.starts_with(&format!("No: {reason}")), "{told}");
    }
}

#[test]
fn a_file_that_is_no_dump_gets_no_verdict() {
    let whole = current_uf2(&FEATHER, SAMD51, 512, 0);
    assert_eq!(Survey::of(b"UF2 Bootloader v3.6.0"), Err(NoDump::NotUf2));
    assert_eq!(Survey::of(&whole[..whole.len() - 1]), Err(NoDump::CutOff));
    assert_eq!(Survey::of(&current_uf2(&FEATHER, SAMD51, 512, 0x4000)), Err(NoDump::Program));
}
