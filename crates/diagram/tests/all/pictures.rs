//! The drawing, as SVG snapshots and as rules that hold for a step of every technique.

use crate::drawn::{ARGUMENTS, diagram, examples, largest_net};
use kurbo::{ParamCurve, Point};
use lens_diagram::scene::{Item, Scene, Shape, Tag};
use lens_diagram::{Activity, Diagram, Pointer, Theme, View};
use lens_model::{Candidate, Technique};
use lens_solver::{Options, disguise, find_steps};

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

fn links(scene: &Scene) -> Vec<&Item> {
    scene.items.iter().filter(|item| matches!(item.tag, Some(Tag::Link(_)))).collect()
}

fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// What is drawn right behind a mark: whether it is round, whether it has a rim, and its fill.
fn badge(scene: &Scene, mark: Candidate) -> (bool, bool, Option<lens_diagram::Color>) {
    let glyph = scene.items.iter().position(|item| item.tag == Some(Tag::Mark(mark))).unwrap();
    let badge = scene.items[..glyph].iter().rfind(|item| item.fill.is_some()).unwrap();
    (matches!(badge.shape, Shape::Box(..)), badge.stroke.is_some(), badge.fill)
}

#[test]
fn every_link_shows_outside_its_discs_and_runs_over_no_mark() {
    for (position, step) in examples() {
        let (about, count) = (format!("{} in {position}", step.name), step.graph.links.len());
        let scene = Diagram::new(position.clone(), Some(step)).scene(&View::default(), &Activity::default());
        let links = links(&scene);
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
fn every_link_is_longer_than_its_arrowhead_and_follows_no_rule_for_long() {
    let beside_rule = |offset: f64| (offset - (offset / 100.0).round() * 100.0).abs() < 8.0;
    let (mut count, mut along_rules) = (0, 0);
    for (position, step) in examples() {
        let name = step.name.clone();
        let scene = Diagram::new(position, Some(step)).scene(&View::default(), &Activity::default());
        for points in links(&scene).into_iter().map(points) {
            assert!(length(&points) > 25.0, "a speck in {name}");
            let level = points.split(|point| !beside_rule(point.y));
            let upright = points.split(|point| !beside_rule(point.x));
            count += 1;
            along_rules += usize::from(level.chain(upright).any(|run| length(run) > 200.0));
        }
    }
    assert!(along_rules * 50 <= count, "{along_rules} of {count} links follow a rule for two cells");
}

#[test]
fn a_colour_looks_neither_true_nor_false_even_when_it_is_removed() {
    let diagram = diagram("3D Medusa Wrap");
    let (scene, step) = (diagram.scene(&View::default(), &Activity::default()), diagram.step().unwrap());
    let mut looks = Vec::new();
    for node in step.graph.nodes.iter().filter(|node| node.role.is_some()) {
        let (is_round, has_rim, fill) = badge(&scene, node.candidates.iter().next().unwrap());
        assert!(!is_round && has_rim);
        if !looks.contains(&(node.role, fill)) {
            looks.push((node.role, fill));
        }
    }
    assert!(matches!(looks[..], [first, second] if first.0 != second.0 && first.1 != second.1));
}

#[test]
fn a_capsule_takes_in_only_its_own_group() {
    let mut capsules = 0;
    for (position, step) in examples() {
        let scene =
            Diagram::new(position.clone(), Some(step.clone())).scene(&View::default(), &Activity::default());
        for item in &scene.items {
            let Shape::Box(rect, 17.0) = item.shape else { continue };
            let inside: Vec<Candidate> =
                position.candidates().iter().filter(|&it| rect.contains(centre(it))).collect();
            let is_one_node =
                step.graph.nodes.iter().any(|node| inside.iter().all(|&it| node.candidates.contains(it)));
            assert!(is_one_node, "{}", step.name);
            capsules += usize::from(inside.len() > 1);
        }
    }
    assert!(capsules > 0);
}

#[test]
fn no_label_hides_a_pencil_mark() {
    let mut labels = 0;
    for (position, step) in examples() {
        let name = step.name.clone();
        for item in
            Diagram::new(position.clone(), Some(step)).scene(&View::default(), &Activity::default()).items
        {
            let Shape::Box(label, 8.0) = item.shape else { continue };
            let hidden =
                position.candidates().iter().find(|&it| label.inflate(2.0, 3.0).contains(centre(it)));
            assert_eq!(hidden, None, "{name}");
            labels += 1;
        }
    }
    assert!(labels > 100);
}

#[test]
fn a_large_net_is_told_a_part_at_a_time() {
    let (position, step) = largest_net();
    let diagram = Diagram::new(position, Some(step.clone()));
    let all = step.graph.links.len();
    assert!(all > 24);
    assert_eq!(links(&diagram.scene(&View::default(), &Activity::default())).len(), all);
    for (index, sentence) in step.explanation.iter().enumerate() {
        let scene = diagram.scene(&View { sentence: Some(index), ..View::default() }, &Activity::default());
        let drawn = links(&scene);
        assert!(
            sentence.links.iter().all(|&link| drawn.iter().any(|item| item.tag == Some(Tag::Link(link))))
        );
        assert!(drawn.len() <= all / 2, "sentence {index} shows {} of {all} links", drawn.len());
    }
}

#[test]
fn a_finger_takes_a_link_from_further_off_but_not_from_a_mark() {
    let (diagram, view) = (diagram("W-Wing"), View::default());
    let scene = diagram.scene(&view, &Activity::default());
    let mut gained = 0;
    for point in links(&scene).into_iter().flat_map(points).step_by(20) {
        let Point { x, y } = point + scene.origin.to_vec2() + (20.0, 20.0);
        let (mouse, finger) = (diagram.hit(&view, x, y, 0.0), diagram.hit(&view, x, y, 58.0));
        assert!(finger.link.is_some() || finger.candidate.is_some());
        gained += usize::from(finger.link.is_some() && mouse.link.is_none());
    }
    assert!(gained > 0);
    for mark in diagram.position().candidates().iter() {
        let Point { x, y } = centre(mark) + scene.origin.to_vec2();
        assert_eq!(diagram.hit(&view, x, y, 58.0).link, None);
    }
}

#[test]
fn a_walk_through_strikes_nothing_before_its_conclusion_and_keeps_its_size() {
    for (position, step) in examples() {
        let (last, eliminations) = (step.explanation.len() - 1, step.eliminations.len());
        let diagram = Diagram::new(position, Some(step));
        let strikes = |sentence| {
            let scene =
                diagram.scene(&View { sentence: Some(sentence), ..View::default() }, &Activity::default());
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
        diagram
            .scene(&View::default(), &Activity::default())
            .items
            .iter()
            .find(|item| item.tag == tag)
            .unwrap()
            .fill
    };
    assert_eq!(ink_of_removed("Pattern Overlay"), ink_of_removed("X-Wing"));
}

#[test]
fn a_link_can_be_hit_and_says_why_it_holds() {
    let diagram = diagram("W-Wing");
    let scene = diagram.scene(&View::default(), &Activity::default());
    let bridge = points(scene.items.iter().find(|item| item.tag == Some(Tag::Link(2))).unwrap());
    let middle = bridge[bridge.len() / 2] + scene.origin.to_vec2();
    assert_eq!(diagram.hit(&View::default(), middle.x, middle.y, 0.0).link, Some(2));
    assert!(
        lens_model::link_reason(diagram.position(), diagram.step().unwrap(), 2)
            .unwrap()
            .sentence()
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

/// Schematic, so that each file holds only its argument.
#[test]
fn reference_pictures() {
    for (file, name) in ARGUMENTS {
        let svg = diagram(name).svg(&View { schematic: true, ..View::default() });
        insta::assert_binary_snapshot!(file, svg.into_bytes());
    }
}

#[test]
fn a_long_label_hides_no_mark_wherever_its_cell_has_them() {
    let (original, _) = examples().find(|(_, step)| step.technique == Technique::Fireworks).unwrap();
    let mut hidden = Vec::new();
    for seed in 0..60 {
        let position = disguise(&original, seed).unwrap();
        let step = find_steps(&position, &Options::only(Technique::Fireworks)).unwrap().remove(0);
        let scene = Diagram::new(position.clone(), Some(step)).scene(&View::default(), &Activity::default());
        let corner_label = scene.items.iter().find_map(|item| match item.shape {
            Shape::Box(rect, _) if rect.height() < 25.0 && rect.width() > 60.0 => Some(rect),
            _ => None,
        });
        let covered = corner_label.unwrap().inflate(7.0, 7.0);
        let marks = position.candidates();
        hidden.extend(marks.iter().filter(|&mark| covered.contains(centre(mark))).map(|mark| (seed, mark)));
    }
    assert_eq!(hidden, []);
}

#[test]
fn a_plain_picture_has_only_the_pencil_marks_that_its_step_needs() {
    let marks = |name: &str| {
        let (diagram, view) = (diagram(name), View { plain: true, ..View::default() });
        let items = diagram.scene(&view, &Activity::default()).items;
        let drawn = items
            .iter()
            .filter_map(|item| if let Some(Tag::Mark(mark)) = item.tag { Some(mark) } else { None });
        drawn.map(|mark| mark.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(marks("Hidden Single"), [""; 0]);
    assert_eq!(marks("XY-Wing").len(), 7);
    let pointing = marks("Pointing");
    assert!(pointing.len() > 2 && pointing.iter().all(|mark| mark[..1] == pointing[0][..1]), "{pointing:?}");
}
