//! The short written forms, such as `r1c2`, that also stand for these types in JSON.

/// Text that is not the written form of the type that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct NotationError {
    expected: &'static str,
}

impl NotationError {
    /// `expected` completes the sentence "expected …".
    pub fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// Serialises and debug-prints a type as the text of its `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! written_as_text {
    ($type:ty) => {
        impl ::std::fmt::Debug for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(self, f)
            }
        }

        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = <String as ::serde::Deserialize>::deserialize(from)?;
                text.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}

/// Writes a set as its members with spaces between them.
macro_rules! written_as_list {
    ($type:ty) => {
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                let mut space = "";
                self.iter().try_for_each(|member| {
                    write!(f, "{}{member}", ::std::mem::replace(&mut space, " "))
                })
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::NotationError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let mut set = Self::EMPTY;
                for word in text.split_ascii_whitespace() {
                    set.insert(word.parse()?);
                }
                Ok(set)
            }
        }

        written_as_text!($type);
    };
}

/// Turns the characters 1 to 9 into the indices 0 to 8.
pub(crate) fn index_of(character: u8) -> Option<usize> {
    matches!(character, b'1'..=b'9').then(|| usize::from(character - b'1'))
}
