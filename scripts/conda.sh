# shellcheck shell=bash
# Installs from conda-forge what the system's packages lack. Sourced by the other scripts.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/alquerque

# from_conda_forge FOLDER PACKAGE...: adds the packages' programs to FOLDER/bin.
from_conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "These are missing: ${*:2}. Install them, or micromamba to fetch them, then run this again." >&2
        return 1
    fi
    local verb=create
    [[ ! -d $1/conda-meta ]] || verb=install
    echo "Installing from conda-forge, in $1: ${*:2}" >&2
    micromamba "$verb" -y -p "$1" -c conda-forge "${@:2}"
}

need_actionlint() {
    PATH=$PATH:$TOOLS/actionlint/bin
    command -v actionlint >/dev/null || from_conda_forge "$TOOLS/actionlint" actionlint=1.7.12
}
