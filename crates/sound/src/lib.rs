//! The synthesised sounds of Lianliankan.
