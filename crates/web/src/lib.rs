//! Lianliankan in a browser page.
