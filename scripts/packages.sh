# shellcheck shell=bash
# Installs missing system packages. Sourced by the other scripts.

# package_for NAME COLUMN: the package's name under apt (1), dnf (2) or pacman (3).
package_for() {
    local names
    case $1 in
        compiler) names='build-essential gcc gcc' ;;
        pkg-config) names='pkg-config pkgconf-pkg-config pkgconf' ;;
        alsa) names='libasound2-dev alsa-lib-devel alsa-lib' ;;
        wayland) names='libwayland-dev wayland-devel wayland' ;;
        xkb) names='libxkbcommon-dev libxkbcommon-devel libxkbcommon' ;;
        xkb-x11) names='libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11' ;;
        x11-xcb) names='libx11-xcb1 libX11-xcb libx11' ;;
        xcursor) names='libxcursor1 libXcursor libxcursor' ;;
        xi) names='libxi6 libXi libxi' ;;
        xrandr) names='libxrandr2 libXrandr libxrandr' ;;
        vulkan) names='libvulkan1 vulkan-loader vulkan-icd-loader' ;;
        vulkan-drivers) names='mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast' ;;
        egl) names='libegl1 mesa-libEGL libglvnd' ;;
        gl-drivers) names='libgl1-mesa-dri mesa-dri-drivers mesa' ;;
        xvfb) names='xvfb xorg-x11-server-Xvfb xorg-server-xvfb' ;;
        firefox) names='firefox-esr firefox firefox' ;;
        webkit-driver) names='webkit2gtk-driver /usr/bin/WebKitWebDriver webkitgtk-6.0' ;;
        imagemagick) names='imagemagick ImageMagick imagemagick' ;;
        chinese-font) names='fonts-wqy-microhei wqy-microhei-fonts wqy-microhei' ;;
        hindi-font) names='fonts-lohit-deva lohit-devanagari-fonts noto-fonts' ;;
        bengali-font) names='fonts-lohit-beng-bengali lohit-bengali-fonts noto-fonts' ;;
        emoji-font) names='fonts-noto-color-emoji google-noto-color-emoji-fonts noto-fonts-emoji' ;;
        rsvg-convert) names='librsvg2-bin librsvg2-tools librsvg' ;;
        png2icns) names='icnsutils libicns-utils libicns' ;;
        shellcheck) names='shellcheck ShellCheck shellcheck' ;;
        *) names="$1 $1 $1" ;;
    esac
    cut -d' ' -f"$2" <<<"$names"
}

# need NAME...: installs those that are missing, asking first unless root or in CI.
need() {
    [[ $(uname) == Linux ]] || return 0
    local column install name package missing=() as_root=()
    if command -v apt-get >/dev/null; then
        column=1 install=(env DEBIAN_FRONTEND=noninteractive apt-get install -y)
        is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }
    elif command -v dnf >/dev/null; then
        column=2 install=(dnf install -y)
        is_installed() { rpm -q --whatprovides "$1" >/dev/null; }
    elif command -v pacman >/dev/null; then
        column=3 install=(pacman -S --needed --noconfirm)
        is_installed() { pacman -Q "$1" >/dev/null 2>&1; }
    else
        echo "No apt, dnf or pacman here. If the next step fails, install: $*" >&2
        return 0
    fi
    for name; do
        package=$(package_for "$name" "$column")
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "These system packages are missing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    if ((EUID != 0)) && [[ -z ${CI:-} ]]; then
        local answer
        read -r -p "Install them with sudo? [y/N] " answer || true
        if [[ ${answer:-} != [yY]* ]]; then
            echo "Nothing was installed. Install them, then run this again." >&2
            return 1
        fi
    fi
    ((column != 1)) || "${as_root[@]}" apt-get update
    "${as_root[@]}" "${install[@]}" "${missing[@]}"
}

need_rust() {
    command -v cargo >/dev/null && return
    echo "Rust is missing. Install it from https://rustup.rs, then run this again." >&2
    return 1
}

# Installs what is needed to build the game and open its window.
need_game() {
    need_rust
    need compiler pkg-config alsa wayland xkb xkb-x11 x11-xcb xcursor xi xrandr vulkan vulkan-drivers \
        egl gl-drivers
}
