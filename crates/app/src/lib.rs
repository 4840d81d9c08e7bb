//! The screens, modes and records that every face of Lianliankan shares.
