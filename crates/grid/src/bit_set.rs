//! The set algebra shared by every small set in the project.

/// Defines `$set`, a `Copy` set of `$item`s held in `$bits`, and its iterator `$items`.
/// `$item` provides `const fn bit(self) -> $bits` and `fn from_index(usize) -> Self`.
#[doc(hidden)]
#[macro_export]
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $item:ident in $bits:ty, $count:expr, $items:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// The set with no items.
            pub const EMPTY: Self = Self(0);
            /// The set with every item.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Like `collect`, but usable in constants.
            pub const fn of(items: &[$item]) -> Self {
                let (mut bits, mut i) = (0, 0);
                while i < items.len() {
                    bits |= items[i].bit();
                    i += 1;
                }
                Self(bits)
            }

            /// The number of items.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no items.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is in it.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & item.bit() != 0
            }

            /// Whether `other` has all of its items.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two share an item.
            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// A copy that has `item`.
            #[inline]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | item.bit())
            }

            /// A copy that lacks `item`.
            #[inline]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !item.bit())
            }

            /// Adds `item`, unless it is there.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes out `item`, if it is there.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// The smallest item.
            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros() as usize))
            }

            /// The largest item.
            #[inline]
            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map(|index| $item::from_index(index as usize))
            }

            /// Takes out the smallest item.
            #[inline]
            pub fn pop(&mut self) -> Option<$item> {
                let item = self.first()?;
                self.0 &= self.0 - 1;
                Some(item)
            }

            /// The only item, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// Both items, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<($item, $item)> {
                Some((self.first()?, Self(self.0 & (self.0 - 1)).single()?))
            }

            /// The items, smallest first.
            #[inline]
            pub fn iter(self) -> $items {
                $items(self)
            }

            /// Every way to pick two items, the smaller first.
            pub fn pairs(self) -> impl Iterator<Item = ($item, $item)> {
                self.iter().enumerate().flat_map(move |(i, a)| self.iter().skip(i + 1).map(move |b| (a, b)))
            }
        }

        /// The items of a set, smallest first.
        #[derive(Clone)]
        pub struct $items($set);

        impl Iterator for $items {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.pop()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $items;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self(item.bit())
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |all, set| all | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        $crate::set_operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| $set(a.0 & b.0));
        $crate::set_operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| $set(a.0 | b.0));
        $crate::set_operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| $set(a.0 & !b.0));
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! set_operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $body
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}
