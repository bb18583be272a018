use ninefold_step::Role;

/// The colours that the board and the words about it share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Primary,
    Secondary,
    Third,
    Fourth,
    Extra,
    Off,
    Clash,
    Placed,
    Struck,
    Plain,
}

impl From<Role> for Colour {
    fn from(role: Role) -> Self {
        match role {
            Role::Secondary | Role::On => Self::Secondary,
            Role::Third => Self::Third,
            Role::Fourth => Self::Fourth,
            Role::Extra => Self::Extra,
            Role::Off => Self::Off,
            Role::Clash => Self::Clash,
            _ => Self::Primary,
        }
    }
}

impl Colour {
    /// Its class in `src/style.css`.
    pub fn class(self) -> &'static str {
        match self {
            Self::Primary => "primary",
            Self::Secondary => "secondary",
            Self::Third => "third",
            Self::Fourth => "fourth",
            Self::Extra => "extra",
            Self::Off => "off",
            Self::Clash => "clash",
            Self::Placed => "placed",
            Self::Struck => "struck",
            Self::Plain => "plain",
        }
    }
}
