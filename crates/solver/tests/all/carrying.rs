//! A short path reorders its steps, so each is tried in positions that it was not found in.

use lens_model::{Solutions, Technique};

#[test]
fn a_step_that_is_carried_to_a_later_position_is_sound_there() {
    let (mut carried, mut dropped) = (0, 0);
    for case in crate::cases::cases().filter(|case| case.technique != Technique::Guess) {
        let Some(solution) = case.position.try_solutions().ok().and_then(Solutions::unique) else { continue };
        let step = case.step();
        for gone in (*case.position.candidates() - solution).iter() {
            let mut later = case.position.clone();
            later.remove(gone);
            match step.carried_to(&later, Technique::all().collect()) {
                Some(again) => {
                    assert_eq!(again.verify(&later), Ok(()), "{} without {gone}", case.name);
                    carried += 1;
                }
                None => dropped += 1,
            }
        }
    }
    assert!(carried > 1000 && dropped > 100, "{carried} carried, {dropped} dropped");
}
