//! A square as a camera sees it.

use glam::{Mat3, Vec2};

use crate::error::Error;

/// Four points `[x, y]` in a picture, clockwise from the outer corner of r1c1.
pub type Corners = [[f32; 2]; 4];

/// The unit square's corners, clockwise from the top left.
pub(crate) const SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

pub(crate) fn project(matrix: Mat3, point: Vec2) -> Vec2 {
    let projected = matrix * point.extend(1.0);
    projected.truncate() / projected.z
}

/// A perspective map from the unit square to the picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad(Mat3);

impl Quad {
    pub fn through(corners: [Vec2; 4]) -> Self {
        // In homogeneous coordinates, the far corner is the sum of its neighbours less the near one.
        let [near, right, far, below] = corners.map(|corner| corner.extend(1.0));
        let weights = Mat3::from_cols(right, below, -near).inverse() * far;
        let origin = near * weights.z;
        Self(Mat3::from_cols(right * weights.x - origin, below * weights.y - origin, origin))
    }

    /// From a person's corners. A grid is never mirrored, so anticlockwise ones are taken the other way round.
    pub fn checked(corners: Corners, picture_size: Vec2) -> Result<Self, Error> {
        let mut corners = corners.map(Vec2::from);
        let is_near = |corner: &Vec2| corner.abs().cmple(10.0 * picture_size).all();
        let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
        let bends = [0, 1, 2, 3].map(|index| side(index).perp_dot(side(index + 1)));
        let is_anticlockwise = bends.iter().all(|&bend| bend < -1.0);
        if !corners.iter().all(is_near) || !(is_anticlockwise || bends.iter().all(|&bend| bend > 1.0)) {
            return Err(Error::BadCorners);
        }
        if is_anticlockwise {
            corners.swap(1, 3);
        }
        Ok(Self::through(corners))
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        project(self.0, point)
    }

    /// The same shape, from its next corner clockwise.
    pub fn turned(self) -> Self {
        Self::through([1, 2, 3, 0].map(|corner| self.place(SQUARE[corner])))
    }

    /// The mean length of a side, roughly.
    pub fn span(self) -> f32 {
        let [near, right, far, below] = SQUARE.map(|corner| self.place(corner));
        ((far - near).perp_dot(below - right).abs() / 2.0).sqrt()
    }
}
