//! NumPy's `.npy` files, as maps and as costs. They are written here byte by byte.
#![cfg(feature = "formats")]

use grid_core::Random;
use mine_safety::formats::{MapError, MapReader, ReadOptions, read_costs};
use mine_safety::{Map, Point, Size};

fn npy(version: u8, descr: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': {descr}, 'fortran_order': {order}, 'shape': {shape}, }}  \n");
    let length = (header.len() as u32).to_le_bytes();
    let length = &length[..if version == 1 { 2 } else { 4 }];
    [b"\x93NUMPY", &[version, 0][..], length, header.as_bytes(), data].concat()
}

fn floats(shape: &str, numbers: &[f64]) -> Vec<u8> {
    let data: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    npy(1, "'<f8'", false, shape, &data)
}

fn read_map(file: &[u8], options: &ReadOptions) -> Result<Map, MapError> {
    Ok(MapReader::new(file, options)?.next_map()?.unwrap())
}

/// The little-endian bytes of a number from 0 to 3, as this type holds it.
fn stored(dtype: &str, number: u8) -> Vec<u8> {
    match dtype {
        "f2" => [0u16, 0x3c00, 0x4000, 0x4200][usize::from(number)].to_le_bytes().into(),
        "f4" => f32::from(number).to_le_bytes().into(),
        "f8" => f64::from(number).to_le_bytes().into(),
        _ => u64::from(number).to_le_bytes()[..dtype[1..].parse().unwrap()].into(),
    }
}

#[test]
fn every_type_order_and_version_gives_the_same_cells() {
    let mut random = Random::new(5);
    let mut options = ReadOptions::default();
    options.wall = Some("0,3".into());
    for dtype in ["b1", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8"] {
        for variant in 0..12 {
            let (version, is_big, is_fortran) =
                (1 + variant % 3, variant / 3 % 2 == 1, variant >= 6);
            let size = Size::new(1 + random.below(70), 1 + random.below(9));
            let most = if dtype == "b1" { 2 } else { 4 };
            let numbers: Vec<u8> = size.points().map(|_| random.below(most) as u8).collect();
            let number = |cell: Point| numbers[cell.row * size.width + cell.col];
            let mut cells: Vec<_> = size.points().collect();
            if is_fortran {
                cells.sort_by_key(|cell| cell.col);
            }
            let mut data = Vec::new();
            for cell in cells {
                let mut bytes = stored(dtype, number(cell));
                if is_big {
                    bytes.reverse();
                }
                data.extend(bytes);
            }
            let order = if dtype.ends_with('1') { '|' } else { ['<', '>'][usize::from(is_big)] };
            let shape = format!("({}, {})", size.height, size.width);
            let file = npy(version, &format!("'{order}{dtype}'"), is_fortran, &shape, &data);

            let (costs, map) = (read_costs(&file[..]).unwrap(), read_map(&file, &options).unwrap());
            assert_eq!([costs.size(), map.size()], [size; 2]);
            for cell in size.points() {
                assert_eq!(costs.get(cell).unwrap_or(0.0), f64::from(number(cell)), "{dtype}");
                assert_eq!(map.field().is_safe(cell), matches!(number(cell), 1 | 2), "{dtype}");
            }
        }
    }
}

#[test]
fn values_mean_what_they_do_in_a_matrix() {
    let marked = |file: &[u8], options: &ReadOptions| match read_map(file, options) {
        Ok(map) => map.field().to_string(),
        Err(error) => error.to_string(),
    };
    let mut options = ReadOptions::default();
    assert_eq!(marked(&floats("(1, 2)", &[0.0, 1.0]), &options), "0@\n");
    assert!(marked(&floats("(1, 2)", &[0.0, 0.5]), &options).contains("at 1,2 is 0.5"));
    options.invert = true;
    assert_eq!(marked(&floats("(1, 2)", &[0.0, 1.0]), &options), "@0\n");

    (options.invert, options.open) = (false, Some("0.1,-1".into()));
    let singles = [0.1f32, 0.2, -1.0, f32::NAN].map(f32::to_le_bytes).concat();
    assert_eq!(marked(&npy(1, "'<f4'", false, "(1, 4)", &singles), &options), "0@0@\n");
    assert_eq!(marked(&npy(1, "'|i1'", false, "(1, 2)", &[255, 100]), &options), "0@\n");
    let costs = read_costs(&floats("(1, 2)", &[f64::INFINITY, 0.1])[..]).unwrap();
    assert_eq!([0, 1].map(|col| costs.get(Point::new(0, col))), [None, Some(0.1)]);
}

#[test]
fn each_mistake_is_named() {
    let plain = |descr, shape| npy(1, descr, false, shape, &[1; 4]);
    let archive = [&b"PK\x03\x04"[..], &[0; 22], &[9, 0, 0, 0], b"arr_0.npy"].concat();
    for (file, message) in [
        (plain("'|u1'", "(4,)"), "the shape [4]"),
        (plain("'|u1'", "()"), "the shape []"),
        (plain("'|u1'", "(2, 2, 1)"), "the shape [2, 2, 1]"),
        (plain("'|u1'", "(0, 2)"), "from 1 to 2^28 cells"),
        (plain("'|u1'", "(100000, 100000)"), "from 1 to 2^28 cells"),
        (plain("'|u1'", "(0, 99999999999, 99999999999)"), "from 1 to 2^28 cells"),
        (plain("'<f8'", "(16384, 16384)"), "4 of its 2147483648 bytes"),
        (plain("'|u1'", "(1, 3)"), "more after the array"),
        (plain("'|O'", "(2, 2)"), "pickled"),
        (plain("[('a', '|u1')]", "(2, 2)"), "structured"),
        (plain("'<c16'", "(2, 2)"), "<c16"),
        (plain("'<U1'", "(2, 2)"), "<U1"),
        (plain("'<M8[s]'", "(2, 2)"), "<M8[s]"),
        (plain(&"(".repeat(99), "(2, 2)"), "header"),
        (npy(4, "'|u1'", false, "(2, 2)", &[1; 4]), "header"),
        (b"\x93NUMPY\x02\0\xff\xff\xff\xff".into(), "header"),
        (archive, ".npz"),
        (floats("(1, 2)", &[1.0, f64::NAN]), "the cost at 1,2 is NaN"),
        (floats("(2, 1)", &[1.0, -2.0]), "the cost at 2,1 is -2"),
    ] {
        let error = read_costs(&file[..]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let whole = floats("(1, 2)", &[1.0, 1.0]);
    for length in 0..whole.len() {
        assert!(read_costs(&whole[..length]).is_err());
    }
}
