//! Opening gzip, for a front end to put before the other functions.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

/// The first bytes of gzip data.
pub const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The members of a gzip file, one after another. Zeros may follow one, as tapes and some downloads pad it.
#[derive(Debug)]
pub struct Gunzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Gunzip<R> {
    /// Decompresses `input` as it is read. Data that is cut off fails with [`io::ErrorKind::UnexpectedEof`].
    pub fn new(input: R) -> Gunzip<R> {
        Gunzip(Some(GzDecoder::new(input)))
    }
}

impl<R: BufRead> Read for Gunzip<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let length = member.read(out)?;
            if length > 0 || out.is_empty() {
                return Ok(length);
            }
            let has_more = skip_zeros(member.get_mut())?;
            self.0 = self.0.take().filter(|_| has_more).map(|done| GzDecoder::new(done.into_inner()));
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let buffer = input.fill_buf()?;
        let zeros = buffer.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(!buffer.is_empty());
        }
        input.consume(zeros);
    }
}
