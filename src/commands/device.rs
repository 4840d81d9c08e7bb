//! Judges a handheld by the copy of its flash that its bootloader offers.

use std::fs::File;
use std::io::Read;

use device::survey::{ENOUGH_BYTES, Survey};

use crate::args::Format;
use crate::args::device::Device;
use crate::console::Console;
use crate::failure::{Failure, Location};

pub(super) fn run(args: &Device) -> Result<(), Failure> {
    let place = Location { source: args.file.display().to_string(), line: None };
    let mut start = Vec::new();
    let read = File::open(&args.file).and_then(|it| it.take(ENOUGH_BYTES).read_to_end(&mut start));
    read.map_err(|error| place.fails(error))?;
    let survey = Survey::of(&start).map_err(|error| place.fails(error))?;
    Console::new(Format { json: false }).write(&survey.to_string())
}
