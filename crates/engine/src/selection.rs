use ninefold_step::catalogue::{self, Technique};

/// The techniques that a solve may use, easiest first.
#[derive(Clone, Debug)]
pub struct Techniques(Vec<&'static Technique>);

impl Default for Techniques {
    fn default() -> Self {
        Self::all().filter(|technique| technique.is_default)
    }
}

impl Techniques {
    /// The default ones, and those that run only when asked for.
    pub fn all() -> Self {
        Self(catalogue::ALL.iter().collect())
    }

    pub fn only(technique: &'static Technique) -> Self {
        Self(vec![technique])
    }

    /// The technique or the family with this id, or `all`.
    pub fn named(id: &str) -> Option<Self> {
        let is_named =
            |technique: &&Technique| [technique.id, technique.family.id(), "all"].contains(&id);
        Some(Self(catalogue::ALL.iter().filter(is_named).collect()))
            .filter(|named| !named.0.is_empty())
    }

    pub fn contains(&self, technique: &Technique) -> bool {
        self.iter().any(|member| member.key == technique.key)
    }

    /// Keeps the techniques that pass a test.
    #[must_use]
    pub fn filter(mut self, test: impl Fn(&Technique) -> bool) -> Self {
        self.0.retain(|technique| test(technique));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static Technique> + '_ {
        self.0.iter().copied()
    }
}
