# Every script here starts with this: in the checkout, with a folder that goes when it ends.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
bin=$checkout/.venv/bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

export UV_PYTHON_DOWNLOADS=never

debian_packages() {
  local as_root
  [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed')" != $# ] || return 0
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${apt_flags-} "$@" >/dev/null
}
