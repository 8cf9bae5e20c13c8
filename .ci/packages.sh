# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that Scarp needs, and how the scripts install them.

build_packages=(
    g++ cmake ninja-build ccache mold pkg-config
    qt6-base-dev qt6-qpa-plugins qt6-svg-dev libqt6opengl6-dev fonts-dejavu-core
    qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei
    libgl-dev libegl-dev libepoxy-dev libgl1-mesa-dri libegl-mesa0
    libeigen3-dev libtbb-dev libhwy-dev libassimp-dev libmeshoptimizer-dev libxxhash-dev
    libpng-dev libtiff-dev libopenexr-dev nlohmann-json3-dev libcli11-dev libstb-dev
    libfast-float-dev qt6-image-formats-plugins
)
packaging_packages=(dpkg-dev file)
test_packages=(
    libbenchmark-dev locales xvfb xauth
    python3 mono-mcs libmono-system-json4.0-cil
)
measuring_packages=(python3-numpy python3-scipy python3-opencv libembree3-3 time)
screenshot_packages=(xvfb xauth xdotool imagemagick)
lint_packages=(python3 clang-format clang-tidy-22 shellcheck flake8 mypy python3-numpy)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "No dpkg here, so nothing is installed. Scarp needs the equivalents of: $*" >&2
        return
    fi
    # Newer releases fold some of these into other packages, which then provide their names.
    local package installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ', ' '\n')
    for package in "$@"; do
        if ! grep -qxF "$package" <<<"$installed"; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q -y --no-install-recommends "${missing[@]}"
}
