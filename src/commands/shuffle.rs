//! Rearranges boards so that they can be won.

use search::DealError;

use super::answer_each;
use crate::args::boards::Shuffle;
use crate::failure::{Failure, Problem};
use crate::report::{self, Report};
use crate::seeds;

pub(super) fn run(args: &Shuffle) -> Result<(), Failure> {
    let mut seeds = seeds::starting_at(args.seed.seed);
    answer_each(&args.boards, args.format, |file, _| {
        let seed = seeds.next().expect("seeds never end");
        match search::shuffle(&file.board(), seed) {
            Ok(dealt) => Ok(Report::of_deal(file, dealt, seed)),
            Err(DealError::OddKinds(odd)) => Err(Problem::OddKinds(report::odd_kinds(&file, &odd))),
            Err(error) => Err(error.into()),
        }
    })
}
