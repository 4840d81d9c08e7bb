//! Deals, shuffles and solves Lianliankan boards.
