# The Windows that .ci/windows-setup makes. Wine names the user's folders after $USER.
# It has a link to /, so it stays out of the checkout, where tools would follow that.
windows=${DEALER_WINDOWS:-${XDG_CACHE_HOME:-$HOME/.cache}/dealer-windows}

# Through pipes, since Python under wine cannot use a file or a terminal that it inherits.
# The overrides keep wine from fetching Mono and Gecko, and from adding to the desktop's menus.
in_wine() {
  : | env -u DEALER_HOME -u PYTHONUNBUFFERED -u PYTHONUTF8 -u PYTHONIOENCODING -u PYTHONPATH \
    -u PYTHONDONTWRITEBYTECODE -u DISPLAY HOME="$windows" USER='Zoë Ли' LC_ALL=C.UTF-8 \
    WINEPREFIX="$windows/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
    "$@" 2>&1 | cat
}
