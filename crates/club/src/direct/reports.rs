//! The short list of datagrams that changed nothing.

use std::net::IpAddr;

use qishe_protocols::udp::Fault;

use crate::direct::wire::{Report, ReportKind};

const MOST_KEPT: usize = 30;
const BYTES_QUOTED: usize = 48;

pub(super) fn add(reports: &mut Vec<Report>, kind: ReportKind, address: IpAddr, datagram: &[u8]) {
    let text = datagram[..datagram.len().min(BYTES_QUOTED)].escape_ascii().to_string();
    let address = address.to_string();
    match reports.last_mut() {
        Some(last) if (last.kind, &last.address, &last.text) == (kind, &address, &text) => {
            last.times = last.times.saturating_add(1);
        }
        last => {
            let number = last.map_or(1, |last| last.number + 1);
            reports.push(Report { number, kind, address, text, times: 1 });
            reports.drain(..reports.len().saturating_sub(MOST_KEPT));
        }
    }
}

impl From<Fault> for ReportKind {
    fn from(fault: Fault) -> ReportKind {
        match fault {
            Fault::Garbage => ReportKind::Garbage,
            Fault::StrayHandshake => ReportKind::StrayHandshake,
            Fault::NoGame => ReportKind::NoGame,
            Fault::OtherDialect => ReportKind::OtherDialect,
            Fault::OtherGame => ReportKind::OtherGame,
        }
    }
}
