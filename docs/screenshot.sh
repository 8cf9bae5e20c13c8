#!/usr/bin/env bash
# Retakes images/window.png from the built program. Needs xvfb, xdotool and imagemagick.
set -euo pipefail
docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

if [[ ${1-} != --on-own-screen ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" \
        "$docs/screenshot.sh" --on-own-screen
fi

# Returns once the window has looked the same for a few seconds.
settle() {
    local before='' now
    while now=$(import -window "$window" -format '%#' info:) && [[ $now != "$before" ]]; do
        before=$now
        sleep 4
    done
}

LC_ALL=C.UTF-8 "$docs/../build/bin/scarp" &
program=$!
trap 'kill "$program"' EXIT
# A search fails if one of Qt's short-lived helper windows goes during it, so it is repeated.
until window=$(xdotool search --onlyvisible --name ' - Scarp' 2>/dev/null); do
    kill -0 "$program"
    sleep 1
done
settle

# Select the cut, go nearer to the cliffs, and put the cursor where it raises no tooltip.
xdotool mousemove --window "$window" 90 145 click 1
xdotool mousemove --window "$window" 1010 330 click --repeat 5 4
settle
mkdir -p "$docs/images"
import -window "$window" -strip "$docs/images/window.png"
