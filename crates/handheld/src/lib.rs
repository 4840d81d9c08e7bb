//! Lianliankan on a 160 × 120 screen.
