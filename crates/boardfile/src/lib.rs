//! Reads and writes Lianliankan board files.
