//! Any text is refused with a usable span, or else prints, rolls and charts consistently.

#![no_main]

use rollcall::dice::{Expression, Fair};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Expression>() {
        Ok(expression) => check(text, &expression),
        Err(error) => assert!(error.span().is_none_or(|span| text.get(span).is_some())),
    }
});

fn check(text: &str, expression: &Expression) {
    assert_eq!(expression.to_string().parse().as_ref(), Ok(expression));

    // Seeded by the text, so that a finding can be replayed.
    let mut state = text.bytes().fold(1_u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
    let rolled = expression.roll(&mut Fair::new(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 32) as u32
    }));
    if let Err(error) = &rolled {
        assert!(error.span().is_some_and(|span| text.get(span).is_some()));
    }

    let Ok(odds) = expression.distribution() else { return };
    assert!((odds.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(odds.iter().map(|(total, _)| total).is_sorted_by(|a, b| a < b));
    assert!(odds.iter().all(|(_, chance)| chance > 0.0) && odds.mean().is_finite());
    if let Ok(rolled) = rolled {
        assert!(odds.exactly(rolled.total()) > 0.0, "rolled an impossible {}", rolled.total());
    }
}
