//! The tile pictures, icon and font of Lianliankan.
