# shellcheck shell=bash
# Finds the tools that the tests need, and installs those that are missing.

fail() {
  printf 'scripts/test: %s\n' "$*" >&2
  exit 1
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    command -v "$name" && return
  done
  return 1
}

has_cjk_font() {
  [[ -n "$(fc-list :lang=zh 2>/dev/null)" ]]
}

install_system_packages() {
  local missing=() as_root=()
  find_chromium >/dev/null || missing+=(chromium)
  command -v firefox >/dev/null || command -v firefox-esr >/dev/null || missing+=(firefox-esr)
  command -v WebKitWebDriver >/dev/null || missing+=(webkit2gtk-driver)
  command -v Xvfb >/dev/null || missing+=(xvfb)
  has_cjk_font || missing+=(fontconfig fonts-noto-cjk)
  find_postgres >/dev/null || missing+=(postgresql)
  command -v nats-server >/dev/null || [[ -x /usr/sbin/nats-server ]] || missing+=(nats-server)
  command -v pebble >/dev/null || missing+=(pebble)
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || as_root=(sudo --non-interactive)
  if ! command -v apt-get >/dev/null || ! "${as_root[@]}" true 2>/dev/null; then
    fail "please install these, by their Debian names, and run me again: ${missing[*]}"
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# The browser tests take far less time in Debian's windowless Chromium, but any Chromium will do.
try_headless_shell() {
  [[ -z "${CHROMIUM:-}" ]] && ((EUID == 0)) || return 0
  command -v chromium-headless-shell >/dev/null && return
  { apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell
  } &>/dev/null || true
}

install_rust_tools() {
  command -v cargo >/dev/null || fail "please install Rust"
  cargo fmt --version &>/dev/null || rustup component add rustfmt
  cargo clippy --version &>/dev/null || rustup component add clippy
  cargo nextest --version &>/dev/null || cargo install cargo-nextest --locked --version 0.9.143
}

# Debian has no package of Firefox's driver. Cargo's folder of programs may be off the PATH.
install_geckodriver() {
  PATH+=":${CARGO_INSTALL_ROOT:-${CARGO_HOME:-$HOME/.cargo}}/bin"
  command -v geckodriver >/dev/null || cargo install geckodriver --locked --version 0.37.1
}

install_npm_packages() {
  command -v npm >/dev/null || fail "please install Node 20.19 or later, with npm"
  local ui=crates/web/ui
  if ! cmp -s $ui/package-lock.json $ui/node_modules/.installed-lock; then
    (cd $ui && npm ci --include=dev --prefer-offline --no-audit --no-fund) &&
      cp $ui/package-lock.json $ui/node_modules/.installed-lock
  fi
}
