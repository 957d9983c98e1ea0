//! Any shape, small size, seed and density that is accepted gives an input that reads back.
#![no_main]

use grid_core::Size;
use grid_core::generate::Generator;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|settings: (u8, u8, u8, u64, &str)| {
    let (shape, height, width, seed, density) = settings;
    let write = |generator: Generator| {
        let shapes = generator.catalogue().shapes();
        let generator = generator.shape(shapes[usize::from(shape) % shapes.len()].name()).unwrap();
        let generator = generator.size(Size::new(height.into(), width.into())).unwrap_or(generator);
        let generator = density.parse().map_or(generator, |density| generator.density(density));
        let mut text = Vec::new();
        generator.seed(seed).cases(2).write(&mut text).unwrap();
        text
    };

    let text = write(exam_seating::generate::rooms());
    let mut rooms = exam_seating::RoomReader::new(&text[..]);
    assert_eq!(std::iter::from_fn(|| rooms.next_room().unwrap()).count(), 2);

    let text = write(mine_safety::generate::fields());
    let mut fields = mine_safety::FieldReader::new(&text[..], &mine_safety::Mines::default());
    assert_eq!(std::iter::from_fn(|| fields.next_field().unwrap()).count(), 2);
});
