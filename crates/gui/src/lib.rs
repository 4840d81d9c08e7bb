//! Lianliankan in a window or a browser.
