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
window=$(timeout 60 xdotool search --sync --onlyvisible --name ' - Scarp')
settle

# Select the cut, go nearer to the cliffs, and put the cursor where it raises no tooltip.
xdotool mousemove --window "$window" 90 145 click 1
xdotool mousemove --window "$window" 1020 450 click --repeat 6 4
settle
mkdir -p "$docs/images"
import -window "$window" -strip "$docs/images/window.png"
