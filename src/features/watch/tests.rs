use ninefold_protocol::Snapshot;
use ninefold_step::{EXAMPLE, Method};

use super::{
    layout::{Layout, SIZE, Scale},
    picture::{Picture, nodes},
    speed::SPEEDS,
    state::{Action, Jump, Watcher},
};
use crate::{
    model::Dialog,
    route::Route,
    testing::{SINGLES, Tab},
};

fn lab(fields: &str) -> Tab {
    Tab::open_at(&format!("#lab=watch{fields}"))
}

fn searches(tab: &Tab) -> Vec<Snapshot> {
    tab.read(|watcher: &Watcher, _| watcher.snapshots().cloned().collect())
}

fn moves(tab: &Tab) -> Vec<u64> {
    searches(tab).iter().map(|search| search.moves).collect()
}

fn picture(tab: &Tab, side: usize) -> Picture {
    tab.read(|watcher: &Watcher, _| watcher.picture(side))
}

fn after_a_pause(tab: &Tab) -> Vec<u64> {
    tab.browser.fire_timers();
    moves(tab.wait())
}

fn address(tab: &Tab) -> String {
    tab.browser.history.borrow().current().fragment.unwrap()
}

#[test]
fn two_searches_race_forward_and_back_and_to_the_end() {
    let tab = Tab::open();
    let first = searches(tab.visit("#lab").press("arrowright"));
    assert!(first[0].words.contains("reading order") && first[1].words.contains("fewer digits"));
    assert_eq!(searches(tab.press("arrowright,arrowright,arrowleft,arrowleft")), first);

    tab.send::<Watcher>(Action::SetSpeed(SPEEDS[4])).press("p");
    let end = searches(&tab);
    assert!(end.iter().all(|search| search.grid.is_solved()) && !tab.model(|it| it.is_racing()));
    assert_eq!([end[0].nodes, end[1].nodes], [3357, 229]);
    assert_eq!(moves(tab.press("arrowright,arrowleft")), [end[0].moves - 1, end[1].moves]);
    assert_eq!(moves(tab.press("home,arrowleft")), [0, 0]);
}

#[test]
fn quick_presses_all_count_and_keep_their_worker() {
    let tab = lab("");
    tab.feature::<Watcher>().send(Action::Jump(Jump::Next));
    let job = tab.browser.jobs().remove(0);
    (0..4).for_each(|_| tab.feature::<Watcher>().send(Action::Jump(Jump::Next)));
    assert!(std::rc::Rc::ptr_eq(&job, &tab.browser.jobs()[0]));
    assert_eq!(moves(tab.wait()), [5, 5]);
}

#[test]
fn the_next_backtrack_is_that_of_the_followed_search() {
    let tab = lab("");
    let before = searches(tab.press("shift+arrowright"));
    assert_eq!(before[0].backtracks, 1);
    let [plain, mrv] = searches(tab.send::<Watcher>(Action::Follow(1)).press("shift+arrowright"))
        .try_into()
        .unwrap();
    assert!(mrv.words.starts_with("Backtrack"), "{}", mrv.words);
    assert_eq!((mrv.backtracks, mrv.moves), (before[1].backtracks + 1, plain.moves));
    assert!(plain.backtracks > 2);
}

#[test]
fn play_goes_on_until_it_is_paused_or_out_of_sight() {
    let stops: [fn(&Tab) -> &Tab; 4] = [
        |tab| tab.press("p"),
        |tab| tab.press("escape"),
        |tab| tab.show(Some(Dialog::Share)),
        |tab| tab.visit("#lab=compare&move=12"),
    ];
    for stop in stops {
        let tab = lab("&move=10");
        assert_eq!((moves(tab.press("p")), after_a_pause(&tab)), (vec![11, 11], vec![12, 12]));
        assert!(address(&tab).ends_with("&move=10"), "the address stands still meanwhile");
        assert_eq!(after_a_pause(stop(&tab)), [12, 12]);
        assert!(!tab.model(|model| model.is_racing()));
    }
}

#[test]
fn a_link_opens_its_race_and_leaves_the_board_alone() {
    let zeros = SINGLES.replace('.', "0");
    let link = format!("#lab=watch&p={zeros}&methods=norvig,forward&move=12");
    let first_visit = Tab::open_at(&link);
    let returning = Tab::open();
    returning.write("r1c3=4").visit(&link);
    for tab in [&first_visit, &returning] {
        assert_eq!((moves(tab), address(tab)), (vec![12, 12], link.clone()));
        assert_eq!(searches(tab)[0].deductions, 12);
        assert_eq!(tab.game().givens().to_string(), EXAMPLE);
        let stepped = searches(tab.press("arrowright"));
        assert_eq!(searches(&tab.reload()), stepped);
    }
    let start = searches(returning.send::<Watcher>(Action::WatchMyPuzzle)).remove(0);
    assert_eq!(start.grid.to_string(), EXAMPLE);
}

#[test]
fn the_lab_is_as_it_was_left_until_another_puzzle_or_method_comes() {
    let tab = lab("&move=30");
    assert_eq!(moves(tab.press("escape").change(|model| model.navigate(Route::Lab))), [30, 30]);
    assert_eq!(moves(tab.send::<Watcher>(Action::SetRival(None))), [0]);
    assert_eq!(moves(tab.press("n").send::<Watcher>(Action::SetMethod(Method::Lcv))), [0]);
    tab.press("n,escape").load(SINGLES).visit("#lab");
    assert_eq!(searches(&tab)[0].grid.to_string(), SINGLES);
}

#[test]
fn a_puzzle_that_breaks_a_rule_is_refused_with_its_fault() {
    let tab = lab(&format!("&p={:0<81}", "44"));
    assert!(tab.problem().starts_with("Duplicate 4 in row 1"), "{}", tab.problem());
    assert!(!tab.press("p").model(|model| model.is_racing()));
}

#[test]
fn a_chosen_node_shows_the_board_that_its_move_left() {
    for method in ["plain", "norvig"] {
        let tab = lab(&format!("&methods={method}&move=60"));
        let search = searches(&tab).remove(0);
        assert!(search.backtracks > 0);
        for (_, branch) in nodes(&search.tree) {
            let shown = picture(tab.send::<Watcher>(Action::Choose(0, branch.first_move)), 0);
            assert_eq!(moves(&tab), [60], "the search stays where it is");
            let replayed = picture(tab.send::<Watcher>(Action::Jump(Jump::Chosen)), 0);
            let look = |Picture { scene, .. }: Picture| {
                (
                    scene.digits,
                    scene.candidates,
                    scene.effects,
                    scene.entered & scene.digits.filled(),
                )
            };
            assert_eq!(look(shown), look(replayed));
            tab.change(|model| model.change_experiment(|experiment| experiment.moves = 60));
        }
    }
}

#[test]
fn the_keys_go_through_the_nodes_and_escape_closes_them_first() {
    let tab = lab("&move=40");
    let words = |tab: &Tab| picture(tab, 0).words;
    let before = words(&tab);
    let first = words(tab.send::<Watcher>(Action::Choose(0, 2)));
    assert!(
        first.starts_with("Move 2 tried 1 in r1c3. It failed, at a cost of 11 nodes."),
        "{first}"
    );
    assert_eq!(words(tab.press("arrowleft")), first);
    assert!(words(tab.press("arrowright")).starts_with("Move 35 tried 2 in r1c3. The search is"));
    assert_eq!(words(tab.press("escape")), before);
    assert_eq!(tab.model(|model| model.route().clone()), Route::Lab);
}

#[test]
fn both_trees_are_drawn_to_one_scale_and_every_node_can_be_pressed() {
    let layouts = |fields: &str| {
        let searches = searches(&lab(fields));
        let scale = Scale::of(searches.iter());
        Vec::from_iter(searches.iter().map(|search| Layout::new(search, scale)))
    };
    let [plain, mrv] = layouts("&move=99999").try_into().unwrap();
    assert!(plain.tip.0 > 5 * mrv.tip.0 && plain.tip.1 == mrv.tip.1, "{plain:?} {mrv:?}");

    for fields in ["&move=99999", "&move=300", "&methods=norvig,lcv&move=50"] {
        for layout in layouts(fields) {
            for node in &layout.nodes {
                let inside = (node.at.0, node.at.1 + node.height * 3 / 4);
                assert_eq!(layout.node_near(inside), Some(node.first_move));
                assert!(node.at.0 + node.width / 2 < SIZE && node.at.1 + node.height < SIZE);
            }
        }
    }
}

#[test]
fn end_runs_a_race_out_and_leaves_the_speed_as_it_was() {
    let tab = lab("");
    assert!(searches(tab.press("end")).iter().all(|search| search.grid.is_solved()));
    let at_the_end = moves(&tab);
    assert_eq!(moves(tab.press("end")), at_the_end);
    assert_eq!(moves(tab.press("home,p")), [1, 1]);
}
