#!/usr/bin/env bash
# Redraws the pictures of the README, stages.md, layers.md and engines.md from the built program.
# Needs imagemagick.
set -euo pipefail
docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

draw() {
    local name=$1
    shift
    "$docs/../build/bin/scarp-cli" render example -o "$scratch/picture.png" --size 720x400 \
        --look-at=290,185 --distance 135 --pitch 22 "$@"
    convert "$scratch/picture.png" -strip -quality 85 "$docs/images/$name.jpg"
}

"$docs/../build/bin/scarp-cli" render example --add-layer scree=scree -o "$scratch/picture.png" \
    --size 1400x480 --look-at=262,170 --distance 148 --pitch 6 --yaw=-8 --sun=255,27
convert "$scratch/picture.png" -strip -quality 85 "$docs/images/cliff.jpg"

targets=()
for target in 'Small rocks:area=0.8 rocks' 'Large rocks:area=14 rocks' 'Columns:proportion=0.25' \
    'Beds:proportion=3.5'; do
    picture=$scratch/target_${#targets[@]}.png
    "$docs/../build/bin/scarp-cli" render example -o "$picture" --set "merge.${target#*:}" \
        --size 346x460 --look-at=205,180 --distance 118 --pitch 5 --yaw=35 --sun=268,28
    mogrify -gravity south -crop 346x260+0+0 +repage "$picture"
    targets+=(-label "${target%:*}" "$picture")
done
montage -font DejaVu-Sans -pointsize 17 "${targets[@]}" -tile x1 -geometry +2+2 -strip \
    -quality 85 "$docs/images/merge_targets.jpg"

for stage in mask cut fracture formations merge blocks match seat; do
    draw "stage_$stage" --stage "$stage"
done
for stage in tiers strips edges segments runs masses; do
    draw "stage_$stage" --stage "$stage" --preset stonework
done
draw stage_cut_cores --stage cut --view 4 --preset stonework
draw stage_rubble --set rubble.amount=20 --set rubble.gather=50
for preset in columns stonework classic ledges stratified_canyon boulder_outcrops; do
    draw "preset_$preset" --preset "$preset"
done

"$docs/../build/bin/scarp-cli" example "$scratch"
"$docs/../build/bin/scarp-cli" render "$scratch/river_valley/river_valley.scarp" \
    -o "$scratch/picture.png" --size 1100x560 --look-at=190,270 --distance 110 --pitch 17 \
    --yaw=12 --sun=170,40
convert "$scratch/picture.png" -strip -quality 85 "$docs/images/layers.jpg"

"$docs/../build/bin/scarp-cli" render calibration -o "$scratch/picture.png" --size 720x400 \
    --look-at=50,68 --distance 62 --pitch 18 --yaw=-42 --sun=150,45
convert "$scratch/picture.png" -strip -quality 85 "$docs/images/calibration.jpg"
