//! The worlds' tunes. Each key holds the five notes of the game's sounds, so those never clash.

use app::World;

use super::{Instrument, Tune};
use crate::synth::{self, Timbre, struck};

const fn instrument(timbre: Timbre, octaves: i8, ring_ms: u16, strength: f32) -> Instrument {
    Instrument { timbre, octaves, ring_ms, strength }
}

const fn blown(attack_ms: u16, partials: [(f32, f32, f32); 3]) -> Timbre {
    Timbre::Tone { attack_ms, partials }
}

const BARS: Timbre = struck([(1.0, 0.8, 1.0), (4.0, 0.16, 4.0), (9.2, 0.03, 8.0)]);
const WIRE: Timbre = struck([(1.0, 0.55, 1.0), (2.0, 0.25, 1.2), (5.0, 0.14, 3.0)]);
const HOLLOW: Timbre = blown(40, [(1.0, 0.5, 0.2), (3.0, 0.17, 0.3), (5.0, 0.06, 0.4)]);
const BRASS: Timbre = blown(110, [(1.0, 0.5, 0.2), (2.0, 0.3, 0.2), (3.0, 0.15, 0.4)]);
/// Two sines that are slightly apart beat slowly.
const HAZE: Timbre = blown(700, [(1.0, 0.5, 0.1), (1.004, 0.25, 0.1), (2.0, 0.15, 0.2)]);
const SKIN: Timbre = struck([(1.0, 0.6, 1.6), (1.59, 0.3, 2.5), (2.3, 0.15, 4.0)]);

const FLUTE: Instrument = instrument(synth::FLUTE, 0, 140, 0.085);
const REED: Instrument = instrument(HOLLOW, 0, 90, 0.09);
const HORN: Instrument = instrument(BRASS, 0, 200, 0.085);
const MUSIC_BOX: Instrument = instrument(synth::CHIME, 0, 1100, 0.1);
const ICICLE: Instrument = instrument(synth::GLASS, 0, 1500, 0.1);
const MARIMBA: Instrument = instrument(BARS, 0, 380, 0.14);
const ZITHER: Instrument = instrument(WIRE, 0, 900, 0.13);
const LUTE: Instrument = instrument(synth::PLUCK, 0, 350, 0.15);

const HARP: Instrument = instrument(synth::PLUCK, -1, 900, 0.06);
const STRUM: Instrument = instrument(synth::PLUCK, 0, 150, 0.045);
const LOGS: Instrument = instrument(BARS, -1, 250, 0.08);
const TWINKLE: Instrument = instrument(synth::CHIME, 1, 1100, 0.022);
const BASS: Instrument = instrument(synth::PLUCK, -2, 350, 0.1);
const PAD: Instrument = instrument(HAZE, -1, 800, 0.036);
const DRUM: Instrument = instrument(SKIN, -2, 250, 0.12);
const BONGO: Instrument = instrument(SKIN, -1, 0, 0.07);
const BLOCK: Instrument = instrument(struck([(1.0, 0.7, 5.0); 3]), 1, 0, 0.014);
const SHAKER: Instrument = instrument(synth::CRACK, 4, 0, 0.012);
const SURF: Instrument = instrument(Timbre::Noise { attack_ms: 900 }, 0, 1200, 0.06);

pub(super) fn of(world: World) -> &'static Tune {
    match world {
        World::Garden => &GARDEN,
        World::Orchard => &ORCHARD,
        World::Glacier => &GLACIER,
        World::Harbour => &HARBOUR,
        World::Palace => &PALACE,
        World::Market => &MARKET,
        World::Volcano => &VOLCANO,
        World::Jungle => &JUNGLE,
        World::Desert => &DESERT,
        World::Sky => &SKY,
    }
}

/// A stroll in C major.
const GARDEN: Tune = Tune {
    step_ms: 330,
    is_flat: false,
    melody: "e-g-e-dc|d---G---|c-e-a-ge|f-c-A---|e-g-a-ge|g-d-B-d-|c-A-f-ed|c-----..|\
             a--gf-a-|g--fd-B-|e--gb-g-|a---e-dc|A-c-f-e-|d-B-G-d-|c-------|........",
    leads: [MUSIC_BOX, FLUTE],
    roots: "CGAFCGFCFGEAFGCC",
    backing: &[(HARP, "1.5.8.5.|1.5.8.53"), (BASS, "1-------")],
};

/// A country waltz in F.
const ORCHARD: Tune = Tune {
    step_ms: 270,
    is_flat: true,
    melody: "A-c-f-|e--dc-|d-f-a-|f---d-|c-A-c-|d--cB-|G-c-e-|g---..|\
             f--ed-|c-A-F-|G-B-d-|f---a-|b-a-f-|g-c-e-|f-----|......",
    leads: [LUTE, FLUTE],
    roots: "FCDBFGCCBFGDBCFF",
    backing: &[(BASS, "1---.."), (STRUM, "..3.3."), (HARP, "..5.8.")],
};

/// Slow bells in A minor.
const GLACIER: Tune = Tune {
    step_ms: 430,
    is_flat: false,
    melody: "e---a---|a-g-c---|e---g-e-|d-------|e---a-b-|a---f---|f-e-d-A-|B-------|\
             c---f-a-|g---e---|f---d-e-|c---A---|A-c-f-e-|d---B---|A-------|........",
    leads: [ICICLE, MUSIC_BOX],
    roots: "AFCGAFDEFCDAFGAA",
    backing: &[(PAD, "1-------"), (PAD, "5-------"), (TWINKLE, "...5...8|.....85.")],
};

/// A shanty in six-eight, in the Dorian mode on D.
const HARBOUR: Tune = Tune {
    step_ms: 280,
    is_flat: false,
    melody: "A-AA-G|F-AD--|G-GG-E|C-EG--|A-Ad-e|f-ec-A|e-cA-c|d-----|\
             f-ff-e|c-Ac--|e-ee-d|c-GE--|F-Ad-c|B-GB-d|c-AE-G|D-----",
    leads: [REED, LUTE],
    roots: "DDCCDFADFFCCDGAD",
    backing: &[(BASS, "1--5--"), (HARP, "..8..5"), (SURF, "1-----|......")],
};

/// A zither on five notes, over open fifths.
const PALACE: Tune = Tune {
    step_ms: 390,
    is_flat: false,
    melody: "G-A-d---|e-dcd---|e-g-e-dc|G-------|A-c-e-ge|d-e-A---|G-AcA-GE|G-----..|\
             g-a-g-e-|e-dce---|d-e-a-ge|d-------|e-g-e-d-|c-dec-A-|D-EGA-cA|G-------",
    leads: [ZITHER, FLUTE],
    roots: "GGCCADGGCADGACDG",
    backing: &[(HARP, "1-5-8---|1---.585"), (BASS, "1-------|........")],
};

/// Five notes again, at a bustle, with a wood block.
const MARKET: Tune = Tune {
    step_ms: 250,
    is_flat: false,
    melody: "e.ege.dc|d.e.G-..|A.Acd.e.|c.A.E-..|A.c.c.dc|d.g.d-e.|c.GAc.d.|c---....|\
             a.age.g.|a.e.e-..|d.deg.e.|d.A.d-..|c.dcA.c.|d.egd.G.|c.e.c-..|........",
    leads: [ZITHER, MARIMBA],
    roots: "CCAAFGCCAADDFGCC",
    backing: &[(BASS, "1-..5-.."), (STRUM, "..5...1."), (BLOCK, "..1...1.|..1..11.")],
};

/// Horns and a deep drum in D minor.
const VOLCANO: Tune = Tune {
    step_ms: 350,
    is_flat: true,
    melody: "D---F-G-|A-----..|B---A-F-|G-----E-|D---F-A-|d-----c-|B-A-G-B-|A-------|\
             d---f-d-|c---A---|B---d-B-|A---F---|F-G-B-d-|c---G-E-|D-------|........",
    leads: [HORN, LUTE],
    roots: "DDBCDDGABFGDBCDD",
    backing: &[(DRUM, "1..1..1.|1..1..55"), (PAD, "1-------"), (PAD, "5-------")],
};

/// Marimbas in three, three and two, in the Mixolydian mode on G.
const JUNGLE: Tune = Tune {
    step_ms: 250,
    is_flat: false,
    melody: "G..B..d.|e.d.B...|A..c..f.|e.c.G...|G..B..d.|g.f.d...|c..A..F.|G-......|\
             e..g..e.|c.d.e...|f..a..f.|c.A.c...|d..f..a.|g.e.c.e.|d..B..G.|G-......",
    leads: [MARIMBA, FLUTE],
    roots: "GGFCGGFGCCFFDCGG",
    backing: &[
        (LOGS, "1.58.5.8"),
        (BASS, "1--1--5-"),
        (BONGO, "....5...|....5.88"),
        (SHAKER, ".1.1.1.1"),
    ],
};

/// A caravan's lute, in the Phrygian mode on E.
const DESERT: Tune = Tune {
    step_ms: 320,
    is_flat: false,
    melody: "E-FGB---|cBAGB---|A-cAF-GF|E-----..|B-cde---|fedcd-A-|c-BAF-GF|E-------|\
             e--fe-dc|c-BcA---|A-cef-ec|B-------|d-cBA-F-|A-GFc-A-|F-GFA-GF|E-------",
    leads: [LUTE, REED],
    roots: "EEFEEDFEAAFEDFFE",
    backing: &[(PAD, "1-------"), (DRUM, "1...1..."), (BONGO, ".8.8..8.")],
};

/// Adrift in the Lydian mode on F.
const SKY: Tune = Tune {
    step_ms: 460,
    is_flat: false,
    melody: "c---a---|b-----g-|a---e---|d-------|e---a-b-|g---e---|f-e-c---|A-------|\
             d---f-a-|e-------|d---g-b-|g---e---|c---e-a-|b---d---|c-------|........",
    leads: [FLUTE, ICICLE],
    roots: "FGFGAEFFDAGCFGFF",
    backing: &[(PAD, "1-------"), (PAD, "3-------"), (TWINKLE, ".158.531")],
};
