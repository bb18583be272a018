//! What the bitboards share: each is an integer that behaves as a set.

/// The members of a set, in ascending order.
#[derive(Clone, Debug)]
pub struct Members<Set>(pub(crate) Set);

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Bit `n` stands for the member of index `n`. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | 1 << member.index())
            }

            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !(1 << member.index()))
            }

            #[inline]
            pub fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            #[inline]
            pub fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// Both members, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$member; 2]> {
                let first = self.first()?;
                Some([first, self.without(first).single()?])
            }

            #[inline]
            pub fn iter(self) -> $crate::Members<Self> {
                $crate::Members(self)
            }

            /// The members that pass a test.
            #[inline]
            #[must_use]
            pub fn filter(self, mut test: impl FnMut($member) -> bool) -> Self {
                self.iter().filter(|&member| test(member)).collect()
            }
        }

        impl Iterator for $crate::Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $crate::Members<$set> {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $crate::Members<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self::EMPTY.with(member)
            }
        }

        impl<const N: usize> From<[$member; N]> for $set {
            #[inline]
            fn from(members: [$member; N]) -> Self {
                members.into_iter().collect()
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        set_operators!($set, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));
    };
}

/// Gives a set `&`, `|` and `-`, each with its assigning form.
macro_rules! set_operators {
    ($set:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $minus:expr) => {
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |$a, $b| $and);
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |$a, $b| $or);
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |$a, $b| $minus);
    };
    ($set:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $body:expr) => {
        impl std::ops::$Op for $set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let $a = self;
                let $b = other;
                $body
            }
        }

        impl std::ops::$Assign for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
    };
}
