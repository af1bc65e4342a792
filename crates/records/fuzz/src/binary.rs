//! The parsers of XQF, CBR, CBL, RenLib, WTHOR, zip and POS. The input's first byte chooses the
//! header that the rest comes after, so that every input reaches one of them.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let header = match choice % 8 {
        0 => b"XQ".to_vec(),
        1 => b"CCBridge Record\0".to_vec(),
        2 => [&b"CCBridgeLibrary"[..], &[0; 66_609]].concat(),
        3 => b"\xFFRenLib\xFF".to_vec(),
        4 => vec![20],
        5 => b"PK\x03\x04".to_vec(),
        6 => b"CCBridge\x15\0\0\0\0\0\0\0\0\0\x01\0".to_vec(),
        _ => vec![rest.len() as u8],
    };
    qishe_records_fuzz::read_and_write("game.pos", &[&header, rest].concat());
});
