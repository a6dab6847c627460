/// A region's outline, which tells its kind in grey too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    Solid,
    /// A cover's, which is paler too.
    Dashed,
    /// A second cover's.
    FinelyDashed,
    /// A deadly pattern's.
    Dotted,
}

impl Edge {
    pub fn dash(self) -> Option<[f64; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([12.0, 9.0]),
            Self::FinelyDashed => Some([4.0, 6.5]),
            Self::Dotted => Some([0.1, 6.0]),
        }
    }
}
