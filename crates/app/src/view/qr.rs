//! A link as a QR code.

/// A square of dark and light modules, with its light margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    side: usize,
    dark: Vec<bool>,
    caption: Option<String>,
}

impl Qr {
    /// The modules along one side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether each module is dark, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.dark.chunks(self.side)
    }

    /// A few characters to show large beside it, for those who type instead.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    pub(crate) fn captioned(self, caption: &dyn ToString) -> Self {
        Self { caption: Some(caption.to_string()), ..self }
    }

    /// `None` if the code would be too fine to scan from across a room.
    pub(crate) fn of(link: &str) -> Option<Self> {
        use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
        /// The standard's quiet zone.
        const MARGIN: i32 = 4;
        /// 137 modules, each 7 pixels of a projector's 1080.
        const FINEST: u8 = 30;

        // A share code is all capitals and digits, which take a third less room than bytes.
        let (address, code) = link.split_at(link.find('#').map_or(0, |mark| mark + 1));
        let parts = [address, code].into_iter().flat_map(QrSegment::make_segments);
        let parts: Vec<QrSegment> = parts.collect();
        let code = QrCode::encode_segments_advanced(
            &parts,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(FINEST),
            None,
            true,
        );
        let code = code.ok()?;
        let places = || -MARGIN..code.size() + MARGIN;
        let dark = places().flat_map(|y| places().map(move |x| (x, y)));
        Some(Self {
            caption: None,
            side: places().len(),
            dark: dark.map(|(x, y)| code.get_module(x, y)).collect(),
        })
    }
}
