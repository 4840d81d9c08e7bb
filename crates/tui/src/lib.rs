//! Lianliankan in a terminal.
