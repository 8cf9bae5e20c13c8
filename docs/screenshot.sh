#!/usr/bin/env bash
# Retakes the pictures of the window from the built program.
set -euo pipefail
docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

if [[ ${1-} != --on-own-screen ]]; then
    # shellcheck source=.ci/packages.sh
    source "$docs/../.ci/packages.sh"
    install_missing "${screenshot_packages[@]}"
    exec xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" \
        "$docs/screenshot.sh" --on-own-screen
fi

# Returns once the window has looked the same for a few seconds.
settle() {
    local before='' now
    while now=$(import -window "$window" -format '%#' info:) && [[ $now != "$before" ]]; do
        before=$now
        sleep 2
    done
}

# A new user, so that nobody's own presets or layout show.
scratch=$(mktemp -d)
trap 'kill "${program-}"; rm -r "$scratch"' EXIT
export LC_ALL=C.UTF-8 LANGUAGE=en XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch

# Runs the program with the other arguments, and finds the window whose title matches the first.
start() {
    "$docs/../build/bin/scarp" "${@:2}" &
    program=$!
    # A search fails if one of Qt's short-lived helper windows goes during it, so it is repeated.
    until window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null); do
        kill -0 "$program"
        sleep 1
    done
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
    settle
}

stroke() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 \
        mousemove --window "$window" "$3" "$4" mouseup 1
    settle
}

# First puts the cursor where it raises no tooltip.
take() {
    xdotool mousemove --window "$window" 800 8
    settle
    import -window "$window" -strip -quality 88 "$docs/images/$1"
}

start ' - Scarp'
take tutorial_start.jpg
xdotool windowfocus "$window"
click 1250 35 # The rock library, and a rock in it.
click 1260 230
take library.jpg
click 1250 35
xdotool key g
click 880 400
take tutorial_edit.jpg
xdotool key q ctrl+j
sheet=$(xdotool search --sync --onlyvisible --name 'Contact Sheet')
xdotool windowfocus "$sheet" type Merge
sleep 10
window=$sheet take contact_sheet.jpg
xdotool key Escape windowfocus "$window"
click 285 35 # Stages.
click 130 167 # The cut.
take window.jpg
kill "$program"
wait "$program" || true

XDG_DATA_HOME=$scratch/painter start ' - Scarp'
settle
xdotool windowfocus "$window" key Home mousemove --window "$window" 950 470 click --repeat 3 4 key l
click 600 680 # A road.
click 890 490
click 840 300
click 870 170
xdotool key Return i
stroke 940 600 950 680
xdotool key j bracketright bracketright bracketright
stroke 1120 250 1380 240
take painting.jpg
kill "$program"
wait "$program" || true

"$docs/../build/bin/scarp-cli" terrain example -o "$scratch/plateau.r32" >/dev/null
XDG_DATA_HOME=$scratch/another start '^Import ' "$scratch/plateau.r32"
take tutorial_import.jpg
