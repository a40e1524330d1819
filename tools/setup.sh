#!/bin/sh
# setup.sh JOB...   Installs what the jobs (site, native, test, fuzz, bench, browsers, direct3d) lack.
#
# With apt it installs the system's packages, through sudo unless it is root. Elsewhere, or with
# HEDGEHOG_INSTALL=no, it names them and stops. npm's packages go into the checkout.
set -eu
cd "$(dirname "$0")/.."
jobs=" $* "

NODE_MAJOR=18

wants() {
    for job; do
        case $jobs in *" $job "*) return 0 ;; esac
    done
    return 1
}

# Succeeds if any of the commands is there.
has() {
    for name; do
        command -v "$name" >/dev/null && return 0
    done
    return 1
}

has_pkg() { pkg-config --exists "$1" 2>/dev/null; }

has_library() { PATH=$PATH:/sbin ldconfig -p 2>/dev/null | grep -q "$1"; }

has_header() {
    for prefix in /usr /usr/local /opt/homebrew; do
        [ -f "$prefix/include/$1" ] && return 0
    done
    return 1
}

has_gl_driver() {
    has_library libEGL_nvidia || {
        has_library libEGL_mesa && find /usr/lib*/dri /usr/lib/*/dri -name 'swrast*' 2>/dev/null | grep -q .
    }
}

has_libfuzzer() {
    has clang && find "$(clang -print-resource-dir)" -follow -name 'libclang_rt.fuzzer*' | grep -q .
}

# Ubuntu has Chromium only as a snap, which cannot reach a test's files, so Playwright brings one.
is_ubuntu() { grep -qs '^ID.*ubuntu' /etc/os-release; }

packages=
missing=

# need "WHAT" "PACKAGES" TEST...   Of packages written a|b, the first that apt has is taken.
need() {
    what=$1 names=$2
    shift 2
    "$@" && return
    packages="$packages $names"
    missing="$missing  $what (Debian: $names)
"
}

find_missing() {
    need "GNU make" make has make
    need "CMake" cmake has cmake
    need "Ninja" ninja-build has ninja
    need "cglm's headers, from github.com/recp/cglm" libcglm-dev has_header cglm/cglm.h
    need "Node.js, from nodejs.org" nodejs has node
    need "npm" "npm ca-certificates" has npm
    if wants site test; then
        need "Emscripten, from emscripten.org" emscripten has emcc
        need "stb's headers, from github.com/nothings/stb" libstb-dev has_header stb/stb_image.h
    fi
    if wants native test fuzz; then
        need "a C compiler" "gcc libc6-dev" has cc
        need "pkg-config" pkg-config has pkg-config
        need "GLFW 3" libglfw3-dev has_pkg glfw3
        need "libepoxy" libepoxy-dev has_pkg epoxy
        need "stb, built as a library" libstb-dev has_pkg stb
        need "libwebp" libwebp-dev has_pkg libwebpdemux
        need "Jansson" libjansson-dev has_pkg jansson
        need "minizip and zlib" "libminizip-dev zlib1g-dev" has_pkg minizip
        need "Assimp" libassimp-dev has_pkg assimp
        need "an OpenGL driver with EGL" "libegl1 libopengl0 libgl1 libegl-mesa0 libgl1-mesa-dri" \
            has_gl_driver
    fi
    if wants test; then
        need "git" git has git
        need "cmocka" libcmocka-dev has_pkg cmocka
        # Other versions lay code out a little differently.
        need "clang-format" "clang-format-14|clang-format" has clang-format-14 clang-format
        need "clang-tidy" "clang-tidy-14|clang-tidy" has clang-tidy-14 clang-tidy
        need "ShellCheck" shellcheck has shellcheck
        need "glslang" glslang-tools has glslangValidator
        need "Xvfb" xvfb has Xvfb
        need "xdotool" xdotool has xdotool
        is_ubuntu || need "Chromium" "chromium-headless-shell|chromium fonts-dejavu-core" \
            has "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome
    fi
    if wants fuzz; then
        need "Clang with libFuzzer" "clang libclang-rt-dev" has_libfuzzer
    fi
    if wants browsers; then
        need "Firefox" "firefox-esr|firefox" has firefox-esr firefox
        need "WebKitGTK's driver" webkit2gtk-driver has WebKitWebDriver
        need "xauth" xauth has xauth
    fi
    if wants direct3d; then
        need "Wine" "wine wine64" has wine
        need "MinGW" gcc-mingw-w64-x86-64-win32 has x86_64-w64-mingw32-gcc
        need "xauth" xauth has xauth
    fi
}

first_available() {
    for name in $(echo "$1" | tr '|' ' '); do
        apt-cache show "$name" 2>/dev/null | grep -q . && break
    done
    echo "$name"
}

install_missing() {
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    if [ "${HEDGEHOG_INSTALL:-yes}" = no ] || ! has apt-get || ! has "${sudo:-apt-get}"; then
        printf 'Hedgehog needs these. Install them with your package manager:\n%s' "$missing" >&2
        exit 1
    fi
    printf 'Installing with %sapt-get:\n%s' "${sudo:+sudo }" "$missing"
    $sudo apt-get -qq update
    set --
    for choices in $packages; do
        set -- "$@" "$(first_available "$choices")"
    done
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@"
}

# install_from_npm "WHAT" OPTION...   No package's install script is run.
install_from_npm() {
    what=$1
    shift
    npm ls --include=dev "$@" >/dev/null 2>&1 && return
    echo "Installing with npm: $what"
    npm install --include=dev --ignore-scripts --no-save --no-audit --loglevel=error "$@"
}

find_missing
[ -z "$packages" ] || install_missing

if [ "$(node -p 'parseInt(process.versions.node)')" -lt $NODE_MAJOR ]; then
    echo "Hedgehog needs Node.js $NODE_MAJOR or later, and this is $(node --version)." >&2
    echo "Get one from nodejs.org, or on Ubuntu with: sudo snap install node --classic" >&2
    exit 1
fi

if wants test; then
    install_from_npm "the bundler, the page's libraries, the linters and the test tools"
    if is_ubuntu && [ -z "${CHROMIUM:-}" ] && ! has google-chrome; then
        node_modules/.bin/playwright install --with-deps chromium
    fi
else
    install_from_npm "the bundler, the page's libraries and the sample models" --workspaces=false
fi
if wants direct3d; then
    install_from_npm "ANGLE and Microsoft's shader compiler" --prefix tests/direct3d
fi
if wants bench; then
    install_from_npm "the benchmarks' peers and meshes" --prefix tests/bench
fi
