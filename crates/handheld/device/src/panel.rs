//! The screen's controller: an ST7735, or a larger one that takes the same commands.
//!
//! It is set up as the bootloader does it, with the second gamma table that MakeCode's driver adds.
//! On these boards a "row" of the controller is a column of the picture, so pixels are sent column
//! by column.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use handheld::{HEIGHT, PALETTE, WIDTH};

use crate::cf2::{Description, Key};
use crate::wiring::Unusable;

const SOFTWARE_RESET: u8 = 0x01;
const SLEEP_OUT: u8 = 0x11;
const NORMAL_MODE: u8 = 0x13;
const INVERSION_OFF: u8 = 0x20;
const DISPLAY_ON: u8 = 0x29;
const Y_RANGE: u8 = 0x2a;
const X_RANGE: u8 = 0x2b;
const WRITE_PIXELS: u8 = 0x2c;
const ORIENTATION: u8 = 0x36;
const PIXEL_FORMAT: u8 = 0x3a;
const FRAME_RATE: u8 = 0xb1;
const POSITIVE_GAMMA: u8 = 0xe0;
const NEGATIVE_GAMMA: u8 = 0xe1;

const RGB565: u8 = 0x05;
const POSITIVE_CURVE: [u8; 16] = [
    0x02, 0x1c, 0x07, 0x12, 0x37, 0x32, 0x29, 0x2d, 0x29, 0x25, 0x2b, 0x39, 0x00, 0x01, 0x03, 0x10,
];
/// The panel drives each pixel with either polarity in turn, so the two curves must agree.
const NEGATIVE_CURVE: [u8; 16] = [
    0x03, 0x1d, 0x07, 0x06, 0x2e, 0x2c, 0x29, 0x2d, 0x2e, 0x2e, 0x37, 0x3f, 0x00, 0x00, 0x02, 0x10,
];

/// Changes are found and sent in squares of this side.
const PATCH: usize = 8;
const PATCHES_ACROSS: usize = WIDTH / PATCH;

/// RGB565, high byte first.
type Pixel = [u8; 2];

/// The wires to the panel.
pub trait Bus {
    /// Sends a command; all data up to the next one is its own.
    fn command(&mut self, command: u8);
    /// Sends data.
    fn data(&mut self, bytes: &[u8]);
    /// Lets the last byte leave, then releases the panel for at least this long.
    fn rest(&mut self, ms: u32);
}

/// A clock that the firmware has ready for a SERCOM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpiSource {
    /// 48 MHz.
    Dfll = 48,
    /// 60 MHz.
    HalfCore = 60,
}

/// A SERCOM sends at its source's rate divided by 2 × (`baud` + 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpiClock {
    /// The clock to divide.
    pub source: SpiSource,
    /// The BAUD register.
    pub baud: u8,
}

impl SpiClock {
    /// The fastest rate that is no faster than this.
    fn at_most(megahertz: u8) -> Self {
        let [dfll, half_core] = [SpiSource::Dfll, SpiSource::HalfCore]
            .map(|source| Self { source, baud: (source as u8 / 2).div_ceil(megahertz) - 1 });
        if dfll.kilohertz() >= half_core.kilohertz() { dfll } else { half_core }
    }

    fn kilohertz(self) -> u32 {
        self.source as u32 * 500 / (u32::from(self.baud) + 1)
    }
}

/// What a board's table says about its panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// How fast it may be written.
    pub clock: SpiClock,
    orientation: u8,
    frame_rate: [u8; 3],
    inverted: bool,
    /// Across, then down.
    offset: [usize; 2],
    size: [usize; 2],
    scale: usize,
}

impl Settings {
    /// What is missing takes MakeCode's default.
    pub(crate) fn of(table: &Description) -> Result<Self, Unusable> {
        let scale = match table.get(Key::DisplayType).unwrap_or(7735) {
            7735 => 1,
            7789 | 9341 => 2,
            _ => return Err(Unusable(Key::DisplayType)),
        };
        let side = |key, default: usize, picture: usize| {
            let pixels = table.get(key).map_or(default, |pixels| pixels as usize);
            (picture * scale..=320).contains(&pixels).then_some(pixels).ok_or(Unusable(key))
        };
        let size = [side(Key::DisplayWidth, 160, WIDTH)?, side(Key::DisplayHeight, 128, HEIGHT)?];
        let bytes = |key, default: u32| table.get(key).unwrap_or(default).to_le_bytes();
        let [orientation, x, y, flags] = bytes(Key::DisplayCfg0, 0x40);
        let [third, second, first, _] = bytes(Key::DisplayCfg1, 0x0603);
        let [megahertz, _, _, 0] = bytes(Key::DisplayCfg2, 0) else {
            return Err(Unusable(Key::DisplayCfg2));
        };
        Ok(Self {
            clock: SpiClock::at_most(if megahertz == 0 { 15 } else { megahertz }),
            orientation,
            frame_rate: [first, second, third],
            inverted: flags & 1 == 1,
            offset: [x.into(), y.into()],
            size,
            scale,
        })
    }
}

/// A panel that remembers what it shows.
#[derive(Debug)]
pub struct Panel<B> {
    bus: B,
    settings: Settings,
    /// The colour of every possible index, as the panel takes it.
    colours: [Pixel; 256],
    shown: Vec<u8>,
    /// Room for one band on its way out.
    columns: Vec<[Pixel; PATCH]>,
}

impl<B: Bus> Panel<B> {
    /// Wakes a panel that has just been reset, and leaves it black.
    pub fn start(bus: B, settings: Settings) -> Self {
        let colours = core::array::from_fn(|index| {
            let [red, green, blue] = PALETTE.get(index).unwrap_or(&[0; 3]).map(u16::from);
            let rgb565 = (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
            if settings.inverted { !rgb565 } else { rgb565 }.to_be_bytes()
        });
        let mut panel = Self {
            bus,
            settings,
            colours,
            shown: vec![0; WIDTH * HEIGHT],
            columns: vec![[[0; 2]; PATCH]; WIDTH],
        };
        let frame_rate = settings.frame_rate.strip_suffix(&[0xff]).unwrap_or(&settings.frame_rate);
        panel.tell(SOFTWARE_RESET, &[], 120);
        panel.tell(SLEEP_OUT, &[], 120);
        panel.tell(INVERSION_OFF, &[], 0);
        panel.tell(PIXEL_FORMAT, &[RGB565], 0);
        panel.tell(POSITIVE_GAMMA, &POSITIVE_CURVE, 0);
        panel.tell(NEGATIVE_GAMMA, &NEGATIVE_CURVE, 0);
        panel.tell(NORMAL_MODE, &[], 10);
        panel.tell(ORIENTATION, &[settings.orientation], 0);
        panel.tell(FRAME_RATE, frame_rate, 0);

        let [width, height] = settings.size;
        let column = panel.colours[0].repeat(height);
        panel.open_window(0..width, 0..height);
        (0..width).for_each(|_| panel.bus.data(&column));
        panel.tell(DISPLAY_ON, &[], 10);
        panel
    }

    fn tell(&mut self, command: u8, data: &[u8], rest_ms: u32) {
        self.bus.command(command);
        self.bus.data(data);
        self.bus.rest(rest_ms);
    }

    fn open_window(&mut self, xs: Range<usize>, ys: Range<usize>) {
        let [x, y] = self.settings.offset;
        for (command, range, offset) in [(Y_RANGE, ys, y), (X_RANGE, xs, x)] {
            let ends =
                [range.start, range.end - 1].map(|end| ((end + offset) as u16).to_be_bytes());
            self.bus.command(command);
            self.bus.data(ends.as_flattened());
        }
        self.bus.command(WRITE_PIXELS);
    }

    /// Sends the parts of a frame of palette indices that differ from the last one. Once `give_way`
    /// says so it stops, and what is left goes with the next frame.
    pub fn show(&mut self, frame: &[u8], mut give_way: impl FnMut() -> bool) {
        for top in (0..HEIGHT).step_by(PATCH).take_while(|_| !give_way()) {
            let band = top * WIDTH..(top + PATCH) * WIDTH;
            let mut changed = take_changes(&frame[band.clone()], &mut self.shown[band.clone()]);
            while changed != 0 {
                let first = changed.trailing_zeros() as usize;
                let count = (changed >> first).trailing_ones() as usize;
                changed &= changed + (1 << first);
                self.send(&frame[band.clone()], first * PATCH..(first + count) * PATCH, top);
            }
        }
        self.bus.rest(0);
    }

    fn send(&mut self, band: &[u8], xs: Range<usize>, top: usize) {
        let Settings { size: [width, height], scale, .. } = self.settings;
        let on_panel = |range: Range<usize>, margin: usize| {
            margin / 2 + range.start * scale..margin / 2 + range.end * scale
        };
        self.open_window(
            on_panel(xs.clone(), width - WIDTH * scale),
            on_panel(top..top + PATCH, height - HEIGHT * scale),
        );
        let columns = &mut self.columns[..xs.len()];
        colour_columns(band, xs.start, &self.colours, columns);
        if scale == 1 {
            return self.bus.data(columns.as_flattened().as_flattened());
        }
        for column in columns {
            let doubled = [column.map(|pixel| [pixel; 2]); 2];
            self.bus.data(doubled.as_flattened().as_flattened().as_flattened());
        }
    }
}

/// Turns a band's lines, from this x on, into columns of the panel's colours.
#[inline(never)] // Keeps this crate's optimisation for speed, where its caller's is for size.
fn colour_columns(band: &[u8], left: usize, colours: &[Pixel; 256], out: &mut [[Pixel; PATCH]]) {
    let Some(lines) = band.as_chunks::<WIDTH>().0.first_chunk::<PATCH>() else { return };
    for (x, column) in (left..WIDTH).zip(out) {
        *column = core::array::from_fn(|y| colours[usize::from(lines[y][x])]);
    }
}

/// Brings a band of the old frame up to date, and returns a bit for each patch that changed.
#[inline(never)] // As above.
fn take_changes(new: &[u8], old: &mut [u8]) -> u32 {
    let mut changed = 0;
    for (new, old) in new.chunks_exact(WIDTH).zip(old.chunks_exact_mut(WIDTH)) {
        let patches = new.as_chunks::<PATCH>().0.iter().zip(old.as_chunks_mut().0);
        for (index, (new, old)) in (0..PATCHES_ACROSS).zip(patches) {
            if u64::from_ne_bytes(*new) != u64::from_ne_bytes(*old) {
                *old = *new;
                changed |= 1 << index;
            }
        }
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every command with its data.
    type Log = Vec<(u8, Vec<u8>)>;

    impl Bus for Log {
        fn command(&mut self, command: u8) {
            self.push((command, Vec::new()));
        }
        fn data(&mut self, bytes: &[u8]) {
            self.last_mut().unwrap().1.extend(bytes);
        }
        fn rest(&mut self, _: u32) {}
    }

    fn start(entries: &[(Key, u32)]) -> Panel<Log> {
        let table = Description(entries.iter().map(|&(key, value)| (key as u32, value)).collect());
        Panel::start(Log::new(), Settings::of(&table).unwrap())
    }

    fn show_one_white_pixel(panel: &mut Panel<Log>, x: usize, y: usize) -> Log {
        let mut frame = vec![0; WIDTH * HEIGHT];
        frame[y * WIDTH + x] = PALETTE.iter().position(|&rgb| rgb == [255; 3]).unwrap() as u8;
        panel.bus.clear();
        panel.show(&frame, || false);
        panel.bus.clone()
    }

    #[test]
    fn only_the_patch_that_changed_is_sent() {
        let mut panel = start(&[]);
        let mut pixels = vec![0; 2 * PATCH * PATCH];
        pixels[2 * (PATCH + 2)..][..2].fill(0xff);
        assert_eq!(
            show_one_white_pixel(&mut panel, 17, 42),
            [(Y_RANGE, vec![0, 44, 0, 51]), (X_RANGE, vec![0, 16, 0, 23]), (WRITE_PIXELS, pixels)]
        );
        assert_eq!(show_one_white_pixel(&mut panel, 17, 42), []);
    }

    #[test]
    fn a_frame_that_gives_way_is_finished_by_the_next() {
        let (mut panel, frame) = (start(&[]), vec![1; WIDTH * HEIGHT]);
        let mut bands_sent = |give_way_after: usize| {
            let mut asked = 0..;
            panel.bus.clear();
            panel.show(&frame, || asked.next() >= Some(give_way_after));
            panel.bus.iter().filter(|(command, _)| *command == WRITE_PIXELS).count()
        };
        assert_eq!([4, 99, 99].map(&mut bands_sent), [4, 11, 0]);
    }

    #[test]
    fn offsets_and_inversion_follow_the_table() {
        let log = show_one_white_pixel(&mut start(&[(Key::DisplayCfg0, 0x0102_0180)]), 0, 0);
        assert_eq!(log[..2], [(Y_RANGE, vec![0, 6, 0, 13]), (X_RANGE, vec![0, 1, 0, 8])]);
        assert_eq!(log[2].1[..4], [0, 0, 0xff, 0xff]);
    }

    #[test]
    fn a_large_panel_doubles_every_pixel() {
        let large = [(Key::DisplayType, 9341), (Key::DisplayWidth, 320), (Key::DisplayHeight, 240)];
        let log = show_one_white_pixel(&mut start(&large), 159, 119);
        assert_eq!(log[..2], [(Y_RANGE, vec![0, 224, 0, 239]), (X_RANGE, vec![1, 48, 1, 63])]);
        assert_eq!(log[2].1.iter().filter(|&&byte| byte == 0xff).count(), 8);
    }

    #[test]
    fn a_frame_rate_that_ends_in_ones_is_two_bytes() {
        let sent = |value| start(&[(Key::DisplayCfg1, value)]).bus;
        assert!(sent(0xe14ff).contains(&(FRAME_RATE, vec![0x0e, 0x14])));
        assert!(sent(0x12c2d).contains(&(FRAME_RATE, vec![0x01, 0x2c, 0x2d])));
    }

    #[test]
    fn the_clock_meets_the_usual_rates_and_never_exceeds_any() {
        for megahertz in 1..=u8::MAX {
            let (ours, limit) =
                (SpiClock::at_most(megahertz).kilohertz(), 1000 * u32::from(megahertz));
            assert!(ours <= limit);
            assert!(ours == limit || ![8, 12, 15, 24, 30].contains(&megahertz));
        }
    }
}
