//! Hands a PBM, PGM or PPM file to its decoder in the strict form that the decoder expects.

use std::borrow::Cow;
use std::io::Read;

use image::ImageDecoder;
use image::codecs::pnm::{PnmDecoder, SampleEncoding};

use super::ImageError;
use super::decode::{Picture, damaged};

/// Whether `head` is `P1` to `P6`, followed by a width or a comment.
pub(super) fn is_pnm(head: &[u8]) -> bool {
    matches!(head, [b'P', b'1'..=b'6', gap, rest @ ..]
        if gap.is_ascii_whitespace() && matches!(rest.trim_ascii_start(), [b'#' | b'0'..=b'9', ..]))
}

pub(super) fn read(file: &[u8]) -> Result<Picture, ImageError> {
    let decoder = PnmDecoder::new(file).map_err(damaged)?;
    let decoded_size = decoder.total_bytes();
    let (rest, header) = decoder.into_inner();
    let (width, height, white) = (header.width(), header.height(), header.maximal_sample());
    let is_bitmap = header.as_bitmap().is_some();
    let raster = match header.subtype().sample_encoding() {
        SampleEncoding::Ascii => without_comments(rest),
        SampleEncoding::Binary => {
            let packed_size = u64::from(width.div_ceil(8)) * u64::from(height);
            let size = if is_bitmap { packed_size } else { decoded_size };
            raw_raster(&file[..file.len() - rest.len()], rest, size).into()
        }
    };

    // Any other maximum makes the decoder stretch the samples, which rounds them.
    let maximum = match white {
        _ if is_bitmap => "",
        ..=255 => "255\n",
        _ => "65535\n",
    };
    let header = format!("P{} {width} {height}\n{maximum}", char::from(file[1]));
    let decoder = PnmDecoder::new(header.as_bytes().chain(&raster[..])).map_err(damaged)?;
    let mut picture = Picture::decode(decoder, file.len())?;
    if is_bitmap {
        picture.stretch = 255;
        return Ok(picture);
    }
    picture.with_white(white as u16)
}

fn without_comments(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'#') {
        return text.into();
    }
    let lines = text.split(|byte| matches!(byte, b'\r' | b'\n'));
    let kept: Vec<_> = lines.filter_map(|line| line.split(|&byte| byte == b'#').next()).collect();
    kept.join(&b'\n').into()
}

/// One blank ends the header, and the `size` bytes of the pixels follow. Where the `rest` has more
/// than that, the header may go on with a comment or with the second half of a Windows line end.
fn raw_raster<'a>(header: &[u8], rest: &'a [u8], size: u64) -> &'a [u8] {
    let (extra, raster) = rest.split_at((rest.len() as u64).saturating_sub(size) as usize);
    if extra.trim_ascii_start().starts_with(b"#") && extra.ends_with(b"\n") {
        raster
    } else if header.ends_with(b"\r") && extra.starts_with(b"\n") {
        &rest[1..]
    } else {
        rest
    }
}
