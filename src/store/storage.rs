//! Reading and writing many keys of a storage in one command.

use super::host::{Area, Denied, Host};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: String,
    /// None for a key that is absent, or is to be removed.
    pub text: Option<String>,
}

pub enum Keys {
    These(Vec<String>),
    StartingWith(&'static str),
}

pub struct Written {
    pub items: Vec<Item>,
    pub outcome: Result<(), Denied>,
}

pub fn read(host: &dyn Host, area: Area, keys: Keys) -> Result<Vec<Item>, Denied> {
    let keys = match keys {
        Keys::These(keys) => keys,
        Keys::StartingWith(prefix) => {
            host.keys(area)?.into_iter().filter(|key| key.starts_with(prefix)).collect()
        }
    };
    keys.into_iter().map(|key| Ok(Item { text: host.read(area, &key)?, key })).collect()
}

pub fn write(host: &dyn Host, area: Area, mut items: Vec<Item>) -> Written {
    let is_refused = |item: &Item| host.write(area, &item.key, item.text.as_deref()).is_err();
    let refused = items.iter().position(is_refused);
    items.truncate(refused.unwrap_or(items.len()));
    Written { items, outcome: refused.map_or(Ok(()), |_| Err(Denied)) }
}
