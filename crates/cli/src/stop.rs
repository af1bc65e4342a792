//! The signals by which the system asks a command to stop.

use tokio::signal;

#[cfg(unix)]
pub(crate) fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let outlives_terminal = is_hangup_ignored();
    let mut hangup = signal(SignalKind::hangup())?;
    // A file that outgrows its limit is a full disk to wait out, and no reason to die.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv(), if !outlives_terminal => {}
        }
    })
}

/// That is how `nohup` asks for a program to go on after its terminal has closed.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_hangup_ignored() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and given no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub(crate) fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    use signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut broken, mut closed, mut shutdown) =
        (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
