#!/bin/sh
# Adds Alquerque to this user's menu of applications. The program also runs without this.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/alquerque
share=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$HOME/.local/bin" "$share/applications"
install alquerque "$program"
cp -R icons "$share"
# The menu needs the whole path, because its PATH may lack ~/.local/bin.
PROGRAM=$program awk '/^Exec=/ { $NF = "\"" ENVIRON["PROGRAM"] "\"" } 1' alquerque.desktop \
    >"$share/applications/alquerque.desktop"
echo "Installed $program, with its menu entry and icons in $share."
