//! Orders, traits, closures and unwinding, as `rustc` writes them.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::hint::black_box;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Point,
    Square(u8),
    Named { name: String, sides: i64 },
}

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

#[inline(never)]
fn order(left: i64, right: i64) -> (Ordering, Ordering) {
    (left.cmp(&right), (left as u32).cmp(&(right as u32)))
}

fn main() {
    let named = Shape::Named { name: "kite".to_owned(), sides: black_box(4) };
    let mut shapes = vec![named, Shape::Square(9), Shape::Point, Shape::Square(black_box(2))];
    shapes.sort();
    println!("{shapes:?}");
    for (left, right) in black_box([(-1, 1), (7, 7), (3, -5)]) {
        println!("{:?}", order(left, right));
    }

    let mut lengths = BTreeMap::new();
    for word in black_box("what is new was old before").split(' ') {
        *lengths.entry(word.len()).or_insert(0u32) += 1;
    }
    println!("{lengths:?}");

    let steps: Vec<Box<dyn Fn(f64) -> f64>> =
        vec![Box::new(f64::tan), Box::new(|it| it.max(0.1)), Box::new(|it| it.min(f64::NAN))];
    println!("{:.6}", steps.iter().fold(black_box(0.5), |value, step| step(value)));
    println!("{} {}", black_box(300.7f32) as u8, black_box(0x1234_u128).rotate_right(9));

    std::panic::set_hook(Box::new(|_| {}));
    let caught = std::panic::catch_unwind(|| {
        let _guard = Noisy("guard");
        black_box(&shapes)[black_box(7)].clone()
    });
    println!("{}", caught.is_err());
}
