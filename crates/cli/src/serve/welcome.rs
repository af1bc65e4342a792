//! What the person who starts the club sees.

use std::env;
use std::io::{self, Write};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::Addresses;
use crate::data::Home;
use crate::language::pick;

/// The first line of standard output is this machine's address alone, for scripts.
pub(super) fn print(addresses: &Addresses, admin_link: Option<String>) {
    let mut lines = vec![addresses.own.clone()];
    let on_network = pick("On this network:", "同一网络里的设备请打开：");
    lines.extend(addresses.lan.iter().map(|address| format!("{on_network} {address}")));
    lines.extend(addresses.lan.first().and_then(|address| qr_code(address)));
    let claim = pick(
        "To become the club's admin, open this once:",
        "打开这个链接即可成为棋社的管理员，只能用一次：",
    );
    lines.extend(admin_link.map(|link| format!("{claim} {link}")));
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
}

pub(super) fn explain(addresses: &Addresses, home: &Home) {
    let reach = match (addresses.loopback_only, addresses.lan.is_empty()) {
        (true, _) => pick(
            " Only this computer can reach it; --lan lets others in.",
            "目前只有这台电脑能访问；启动时加上 --lan，其他设备就能连进来。",
        ),
        (false, true) => {
            pick(" This computer has no network address at present.", "这台电脑现在没有连上网络。")
        }
        (false, false) => "",
    };
    let own = &addresses.own;
    let text = pick(
        format!(
            "Qishe is open.{reach}\nThe manual is at {own}/manual\nIts games are kept in {home}. Ctrl+C stops it."
        ),
        format!(
            "棋社开门了。{reach}\n使用手册： {own}/manual\n棋局保存在 {home}。按 Ctrl+C 关闭棋社。"
        ),
    );
    let _ = writeln!(io::stderr(), "{text}");
}

/// Light on dark, which is how most terminals are set.
fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::new(text).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

/// Without a desktop, the address that was printed is all there is: a text browser would take
/// over the terminal.
pub(crate) fn open_browser(address: String) {
    let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].iter().any(is_set);
    if has_desktop {
        std::thread::spawn(move || webbrowser::open(&address));
    }
}
