//! Which cells lie in which houses, and which cells see each other.

use crate::{Cell, CellSet, House, HouseKind, HouseSet};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = CellSet::from_bits(0o777 << (9 * n));
        cells[9 + n] = CellSet::from_bits(0o001_001_001_001_001_001_001_001_001 << n);
        cells[18 + n] = CellSet::from_bits(0o007_007_007 << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    #[inline]
    pub const fn row(self) -> House {
        House::new(HouseKind::Row, self.index() / 9)
    }

    #[inline]
    pub const fn column(self) -> House {
        House::new(HouseKind::Column, self.index() % 9)
    }

    /// The cell's box. `box` is a reserved word in Rust.
    #[inline]
    pub const fn block(self) -> House {
        House::new(HouseKind::Box, self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// Row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [self.row(), self.column(), self.block()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl House {
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl CellSet {
    /// As forums write cells: `r6c49`, `r12c3`, or such parts with commas between.
    pub fn shorthand(self) -> String {
        let columns_in = |row: House| (self & row.cells()).houses() & HouseSet::COLUMNS;
        let mut cells_left = self;
        let mut parts = Vec::new();
        while let Some(first) = cells_left.first() {
            let columns = columns_in(first.row());
            let rows = HouseSet::ROWS.filter(|row| columns_in(row) == columns);
            parts.push((rows | columns).shorthand());
            cells_left -= rows.cells();
        }
        parts.join(",")
    }

    /// The cells that see every member. Of the empty set, that is every cell.
    #[inline]
    #[must_use]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |peers, cell| peers & cell.peers())
    }

    /// The members that are the only one in their row, their column or their box.
    #[must_use]
    pub fn alone_in_a_house(self) -> Self {
        // Where at least one and at least two members lie, over three cells that are `by` apart.
        let fold = |(once, twice): (u128, u128), by: u32| {
            let (second, third) = (once >> by, once >> (2 * by));
            let doubled = once & (second | third) | second & third;
            (once | second | third, doubled | twice | twice >> by | twice >> (2 * by))
        };
        // Each house's tally ends in its first cell, and multiplying spreads it over the house.
        let houses = |(_, twice): (u128, u128), firsts: u128, shape: CellSet| {
            (firsts & !twice) * shape.bits()
        };
        let (row, column, block) = (CELLS[0], CELLS[9], CELLS[18]);
        let across = fold((self.bits(), 0), 1);
        let alone = houses(fold(across, 3), column.bits(), row)
            | houses(fold(across, 9), 0o111 | 0o111 << 27 | 0o111 << 54, block)
            | houses(fold(fold((self.bits(), 0), 9), 27), row.bits(), column);
        self & Self::from_bits(alone)
    }

    /// The houses that hold at least one member.
    pub fn houses(self) -> HouseSet {
        let bits = House::all().map(|it| u32::from(self.intersects(it.cells())) << it.index());
        HouseSet::from_bits(bits.sum())
    }

    /// The houses that hold every member. The empty set has none.
    #[inline]
    pub fn common_houses(self) -> HouseSet {
        let Some(first) = self.first() else { return HouseSet::EMPTY };
        let bit = |house: House| u32::from(self.is_subset(house.cells())) << house.index();
        HouseSet::from_bits(bit(first.row()) | bit(first.column()) | bit(first.block()))
    }
}

impl HouseSet {
    /// The cells of all the members.
    #[inline]
    pub fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_share_a_house() {
        for a in Cell::all() {
            assert_eq!(a.peers().len(), 20);
            for b in Cell::all() {
                let share = a.houses().iter().any(|house| house.cells().contains(b));
                assert_eq!(a.sees(b), share && a != b);
            }
        }
    }

    #[test]
    fn a_member_is_alone_if_some_house_has_no_other() {
        let mut bits: u128 = 1;
        for _ in 0..2000 {
            bits = bits.wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645).wrapping_add(1);
            let cells = CellSet::from_bits((bits >> 47) & (bits >> 20));
            let alone = House::all().filter_map(|house| (cells & house.cells()).single());
            assert_eq!(cells.alone_in_a_house(), alone.collect());
        }
    }

    #[test]
    fn notation_round_trips() {
        assert_eq!(Cell::at(3, 7).to_string(), "r4c8");
        assert_eq!(Cell::at(3, 7).block().to_string(), "b6");
        assert!(Cell::all().all(|cell| cell.to_string().parse() == Ok(cell)));
        assert!("r0c1".parse::<Cell>().is_err());
    }

    #[test]
    fn sets_know_their_geometry() {
        let pair: CellSet = "r1c1 r1c2".parse().unwrap();
        assert_eq!(pair.common_houses().to_string(), "r1 b1");
        assert_eq!(pair.common_peers().len(), 13);
        assert_eq!((!pair).len(), 79);
        assert_eq!(pair.single(), None);
        assert_eq!(pair.pair(), Some([Cell::at(0, 0), Cell::at(0, 1)]));
    }
}
