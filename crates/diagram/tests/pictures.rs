//! The drawing, as SVG snapshots and as rules that hold for a step of every technique.
#![cfg(test)]

#[path = "../../solver/tests/cases/mod.rs"]
mod cases;

use kurbo::{ParamCurve, Point};
use lens_diagram::scene::{Item, Shape, Tag};
use lens_diagram::{Diagram, Pointer, Theme, View};
use lens_model::{Candidate, Position, Step};

fn examples() -> impl Iterator<Item = (Position, Step)> {
    cases::cases().map(|case| {
        let step = case.steps_in(&case.position).into_iter().find(|step| step.name == case.name);
        (case.position, step.unwrap())
    })
}

fn diagram(name: &str) -> Diagram {
    let (position, step) = examples().find(|(_, step)| step.name == name).unwrap();
    Diagram::new(position, Some(step))
}

fn centre(mark: Candidate) -> Point {
    let along = |cell: usize, slot: usize| cell as f64 * 100.0 + 21.0 + slot as f64 * 29.0;
    Point::new(
        along(mark.cell.column().offset(), mark.digit.index() % 3),
        along(mark.cell.row().offset(), mark.digit.index() / 3),
    )
}

fn points(item: &Item) -> Vec<Point> {
    let Shape::Path(path) = &item.shape else { panic!("a link is a path") };
    path.segments().flat_map(|segment| (0..=200).map(move |i| segment.eval(f64::from(i) / 200.0))).collect()
}

#[test]
fn every_link_shows_outside_its_discs_and_runs_over_no_mark() {
    for (position, step) in examples() {
        let (about, count) = (format!("{} in {position}", step.name), step.graph.links.len());
        let scene = Diagram::new(position.clone(), Some(step)).scene(&View::default());
        let links: Vec<&Item> =
            scene.items.iter().filter(|item| matches!(item.tag, Some(Tag::Link(_)))).collect();
        assert_eq!(links.len(), count, "{about}");
        for points in links.into_iter().map(points) {
            let clearance = |point: &Point| {
                position.candidates().iter().map(|it| centre(it).distance(*point)).fold(f64::MAX, f64::min)
            };
            assert!(points.iter().all(|point| clearance(point) > 8.5), "a link runs over a mark: {about}");
            assert!(
                clearance(&points[0]) > 13.0 && points[0].distance(points[points.len() - 1]) > 10.0,
                "a link is hidden: {about}"
            );
        }
    }
}

#[test]
fn a_walk_through_strikes_nothing_before_its_conclusion_and_keeps_its_size() {
    for (position, step) in examples() {
        let (last, eliminations) = (step.explanation.len() - 1, step.eliminations.len());
        let diagram = Diagram::new(position, Some(step));
        let strikes = |sentence| {
            let scene = diagram.scene(&View { sentence: Some(sentence), ..View::default() });
            assert_eq!((scene.width, scene.height), (960.0, 1050.0), "web/src/ui/ui.css reserves this size");
            scene.items.iter().filter(|item| matches!(item.tag, Some(Tag::Eliminated(_)))).count()
        };
        assert_eq!(strikes(last), eliminations);
        assert!(last == 0 || strikes(0) == 0);
    }
}

#[test]
fn a_mark_that_its_own_pattern_removes_looks_like_any_removed_mark() {
    let ink_of_removed = |name| {
        let diagram = diagram(name);
        let tag = diagram.step().unwrap().eliminations.iter().next().map(Tag::Mark);
        diagram.scene(&View::default()).items.iter().find(|item| item.tag == tag).unwrap().fill
    };
    assert_eq!(ink_of_removed("Pattern Overlay"), ink_of_removed("X-Wing"));
}

#[test]
fn a_link_can_be_hit_and_says_why_it_holds() {
    let diagram = diagram("W-Wing");
    let scene = diagram.scene(&View::default());
    let bridge = points(scene.items.iter().find(|item| item.tag == Some(Tag::Link(2))).unwrap());
    let middle = bridge[bridge.len() / 2] + scene.origin.to_vec2();
    assert_eq!(diagram.hit(&View::default(), middle.x, middle.y).link, Some(2));
    assert!(
        diagram
            .step()
            .unwrap()
            .link_reason(diagram.position(), 2)
            .unwrap()
            .contains("has only two places for")
    );
}

#[test]
fn a_view_that_points_past_the_step_is_ignored() {
    let diagram = diagram("XY-Chain");
    for pointer in [Pointer::Link(99), Pointer::Row(99)] {
        let view = View { sentence: Some(999), pointer: Some(pointer), ..View::default() };
        assert_eq!(diagram.svg(&view), diagram.svg(&View::default()));
    }
}

#[test]
fn snapshots() {
    let dark_and_half_told = View { theme: Some(Theme::Dark), sentence: Some(4), ..View::default() };
    for (file, name, view) in [
        ("xy-chain.svg", "XY-Chain", View::default()),
        ("als-xz-dark.svg", "Doubly Linked ALS-XZ", dark_and_half_told),
        ("exclusion.svg", "Aligned Pair Exclusion Type 1", View::default()),
        ("finned-fish.svg", "Finned X-Wing", View::default()),
    ] {
        insta::assert_binary_snapshot!(file, diagram(name).svg(&view).into_bytes());
    }
}
