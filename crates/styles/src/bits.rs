//! A row of choices as bits. Each is one of a known number, and takes about the logarithm of that.

/// A choice among `count` takes this many bits if it is below the second figure, and otherwise one
/// more: a truncated binary code. Even a sole choice takes a bit, so reading always moves on.
fn short_codes(count: usize) -> (u32, usize) {
    let count = count.max(2);
    (count.ilog2(), (2 << count.ilog2()) - count)
}

#[derive(Default)]
pub(crate) struct BitWriter {
    bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    /// `choice` is below `count`.
    pub(crate) fn write(&mut self, choice: usize, count: usize) {
        let (width, short) = short_codes(count);
        let (code, width) =
            if choice < short { (choice, width) } else { (choice + short, width + 1) };
        for bit in (0..width).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= u8::from(code >> bit & 1 == 1) << (self.written % 8);
            self.written += 1;
        }
    }

    /// Writes which of `options` is `chosen`.
    pub(crate) fn write_one_of<T: PartialEq>(&mut self, chosen: &T, options: &[T]) {
        let choice = options.iter().position(|option| option == chosen);
        self.write(choice.expect("a record holds only legal moves"), options.len());
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> BitReader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> BitReader<'a> {
        BitReader { bytes, read: 0 }
    }

    /// `None` if the bits have run out, or name no choice below `count`.
    pub(crate) fn read(&mut self, count: usize) -> Option<usize> {
        let (width, short) = short_codes(count);
        let code = (0..width).try_fold(0, |code, _| Some(code << 1 | self.bit()?))?;
        let choice = if code < short { code } else { (code << 1 | self.bit()?) - short };
        (choice < count).then_some(choice)
    }

    pub(crate) fn read_one_of<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        self.read(options.len()).map(|choice| options[choice].clone())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.read.div_ceil(8) == self.bytes.len()
    }

    fn bit(&mut self) -> Option<usize> {
        let bit = self.bytes.get(self.read / 8)? >> (self.read % 8) & 1;
        self.read += 1;
        Some(bit.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_is_read_as_it_was_written() {
        let choices = || (1..70).flat_map(|count| (0..count).map(move |choice| (choice, count)));
        let mut writer = BitWriter::default();
        choices().for_each(|(choice, count)| writer.write(choice, count));
        let bytes = writer.finish();
        let mut reader = BitReader::new(&bytes);
        assert!(choices().all(|(choice, count)| reader.read(count) == Some(choice)));
        assert!(reader.is_at_end() && reader.read(1 << 9).is_none());
    }
}
