# shellcheck shell=bash
# Lays out the built programs as each system expects them. Sourced by scripts/package.
# Each function takes the folder of the programs, and the archive's folder, which has the licences already.

lay_out_linux() {
    local icons=$2/icons/hicolor size
    cp "$1/alquerque" packaging/alquerque.desktop packaging/install.sh "$2"
    install -D -m 644 web/icons/icon.svg "$icons/scalable/apps/alquerque.svg"
    for size in 192 512; do
        install -D -m 644 "web/icons/icon-$size.png" "$icons/${size}x$size/apps/alquerque.png"
    done
}

# For `alquerque`, a terminal takes the .com file before the .exe; see src/bin/windowed.rs.
lay_out_windows() {
    cp "$1/windowed.exe" "$2/alquerque.exe"
    cp "$1/alquerque.exe" "$2/alquerque.com"
}

# The third argument is the version.
lay_out_macos() {
    local contents=$2/Alquerque.app/Contents
    mkdir -p "$contents/MacOS" "$contents/Resources"
    cp "$1/alquerque" "$contents/MacOS"
    # The licences go inside as well, because a player keeps only the app.
    cp packaging/alquerque.icns "$2"/LICENSE-* "$2/third-party-notices.txt" "$contents/Resources"
    sed "s/@VERSION@/$3/" packaging/Info.plist >"$contents/Info.plist"
}
