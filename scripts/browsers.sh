# shellcheck shell=bash
# Finds or installs the browsers that the site is tested in. Sourced after wasm.sh.

need_browsers() {
    local wanted=(xvfb egl gl-drivers)
    [[ -n ${CHROMIUM:-} ]] || wanted+=(chromium)
    command -v firefox >/dev/null || wanted+=(firefox)
    command -v WebKitWebDriver >/dev/null || wanted+=(webkit-driver)
    need "${wanted[@]}"
    [[ $(uname) != Linux ]] || need_geckodriver
}

# Debian 12 has no geckodriver package.
need_geckodriver() {
    local prefix=$TOOLS/geckodriver version=0.37.1
    PATH=$PATH:$prefix/bin
    if command -v geckodriver >/dev/null; then
        return
    elif command -v micromamba >/dev/null; then
        from_conda_forge "$prefix" "geckodriver=$version"
    else
        need_rust
        need compiler
        cargo install --locked geckodriver --version "$version" --root "$prefix"
    fi
}
