//! The boards beside the lessons that are about no technique.

use ninefold_grid::Cell;
use ninefold_step::{Role, Shape};

use crate::model::{Game, Scene};

pub fn scene(lesson_id: &str) -> Option<Scene> {
    let example = Game::example();
    // The cell that the lessons' words name.
    let cell = Cell::at(1, 6);
    let mut scene = Scene::from(&example);
    match lesson_id {
        "rules" => {
            let houses = cell.houses().into_iter().enumerate();
            scene.shapes =
                houses.map(|(index, house)| Shape::house(house, Role::of_set(index))).collect();
        }
        "notation" => {
            scene.shapes =
                vec![Shape::cells(cell.peers(), Role::Off), Shape::cells(cell, Role::Extra)];
            scene.candidates = example.possible();
        }
        _ => return None,
    }
    Some(scene)
}
