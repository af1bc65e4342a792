//! The parsers of SGF, GGF, DhtmlXQ, PSQ, RIF, CBF, PFC, C5, Yixin and JSON. The input's first byte chooses the mark
//! that the rest comes after, so that every input reaches one of them.

#![no_main]

const MARKS: [&[u8]; 12] = [b"(;FF[4]", b"(;GM[Othello]", b"[DhtmlXQ]", b"Piskvorky 1", b"<database>", b"{\"version\":",
    b"<ChineseChessRecord>", b"<n m=", b"{[C5]", b"15\n15\n", b"{\"position\":", b"{\"black_player\":"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, rest)) = bytes.split_first() {
        let mark = MARKS[usize::from(choice) % MARKS.len()];
        qishe_records_fuzz::read_and_write("0_0_0_1.psq", &[mark, rest].concat());
    }
});
