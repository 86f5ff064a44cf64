# shellcheck shell=bash
# What each job needs from the system, and how to get it. The other scripts source this.

# A row is: the jobs that need it, how to tell that it is there, and its package for apt, dnf,
# pacman and Homebrew. A dash means that the system has no such package, or needs none.
#
# The test is the name of a command, pc:NAME for a pkg-config module, or `deb` to ask dpkg.
DEPENDENCIES='
play,web    cc                gcc                           gcc               gcc           -
play,web    deb               libc6-dev                     -                 -             -
play,web    cmake             cmake                         cmake             cmake         cmake
play,web    ninja             ninja-build                   ninja-build       ninja         ninja
play,web    pkg-config        pkgconf                       pkgconf           pkgconf       pkgconf
play,web    stb               libstb-dev                    stb-devel         stb           -
play,web    inter             fonts-inter                   rsms-inter-fonts  inter-font    font-inter
play        pc:sdl2           libsdl2-dev                   SDL2-devel        sdl2-compat   sdl2
play        pc:libpng         libpng-dev                    libpng-devel      libpng        libpng
play        pc:pangocairo     libpango1.0-dev               pango-devel       pango         pango
play        pc:assimp         libassimp-dev                 assimp-devel      assimp        assimp
play        pc:libzip         libzip-dev                    libzip-devel      libzip        libzip
web,all     clang             clang                         clang             clang         llvm
web         wasm-ld           lld                           lld               lld           lld
web         llvm-ar           llvm                          llvm              llvm          llvm
web         wasi              wasi-libc                     wasi-libc-devel   wasi-libc     wasi-libc
web         wasi              libclang-rt-dev-wasm32        wasi-libc-static  wasi-compiler-rt wasi-runtimes
web         wasm-opt          binaryen                      binaryen          binaryen      binaryen
web         esbuild           esbuild                       golang-github-evanw-esbuild esbuild esbuild
web         cmark-gfm         cmark-gfm                     cmark-gfm         cmark-gfm     cmark-gfm
web,test    python3           python3                       python3           python        python
test        pc:cmocka         libcmocka-dev                 libcmocka-devel   cmocka        cmocka
test        asan              -                             libasan           -             -
test        asan              -                             libubsan          -             -
test        ffmpeg            ffmpeg                        ffmpeg-free       ffmpeg        ffmpeg
test        xvfb-run          xvfb                          xorg-x11-server-Xvfb xorg-server-xvfb -
test        xauth             xauth                         xorg-x11-xauth    xorg-xauth    -
test        xdotool           xdotool                       xdotool           xdotool       -
test        setxkbmap         x11-xkb-utils                 setxkbmap         xorg-setxkbmap -
test        xwininfo          x11-utils                     xwininfo          xorg-xwininfo -
test        openbox           openbox                       openbox           openbox       -
test        wmctrl            wmctrl                        wmctrl            wmctrl        -
test        weston            weston                        weston            weston        -
test        deb               fonts-dejavu-core             -                 -             -
test        pc:egl            libegl-dev                    libglvnd-devel    libglvnd      -
test        pc:opengl         libopengl-dev                 libglvnd-devel    libglvnd      -
test        deb               libgl1-mesa-dri               -                 -             -
test        deb               retroarch-dev                 -                 -             -
lint        git               git                           git               git           git
lint        clang-format      clang-format                  clang-tools-extra clang         llvm
lint        clang-tidy        clang-tidy                    clang-tools-extra clang         llvm
lint        shellcheck        shellcheck                    ShellCheck        shellcheck    shellcheck
web,lint    node              nodejs                        nodejs            nodejs        node
web,lint    npm               npm                           npm               npm           node
all         deb               libclang-rt-dev               -                 -             -
all         chromium          chromium                      -                 -             -
all         firefox-esr       firefox-esr                   -                 -             -
all         deb               libwebkit2gtk-4.1-0           -                 -             -
all         xclip             xclip                         -                 -             -
all         wine              wine                          -                 -             -
all         deb               wine64                        -                 -             -
all         openbox           openbox                       -                 -             -
all         setxkbmap         x11-xkb-utils                 -                 -             -
all         retroarch         retroarch                     -                 -             -
all         qemu-ppc          qemu-user                     -                 -             -
all         deb               gcc-aarch64-linux-gnu         -                 -             -
all         deb               libc6-dev-arm64-cross         -                 -             -
all         deb               gcc-powerpc-linux-gnu         -                 -             -
all         deb               libc6-dev-powerpc-cross       -                 -             -
all         c++               g++                           -                 -             -
all         file              file                          -                 -             -
all,windows deb               dpkg-dev                      -                 -             -
all         desktop-file-validate desktop-file-utils        -                 -             -
all         groff             groff-base                    -                 -             -
all         zsh               zsh                           -                 -             -
all         fish              fish                          -                 -             -
windows     deb               gcc-mingw-w64-x86-64-win32    -                 -             -
windows     deb               libz-mingw-w64-dev            -                 -             -
windows     deb               g++-mingw-w64-x86-64-win32    -                 -             -
'

has_command() {
  command -v "$1" >/dev/null
}

can_link() {
  local folder status=0
  folder=$(mktemp -d)
  echo 'int main(void) { return 0; }' | "$@" -x c - -o "$folder/program" 2>/dev/null || status=1
  rm -r "$folder"
  return $status
}

is_present() {
  local test=$1 package=$2
  case $test in
  pc:*) has_command pkg-config && pkg-config --exists "${test#pc:}" ;;
  deb) [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ;;
  stb) [[ -f /usr/include/stb/stb_truetype.h && -f /usr/include/stb/stb_image.h ]] ;;
  inter) [[ $(find /usr/share/fonts ~/Library/Fonts -name 'Inter-Medium.*' -o -name Inter.ttc 2>/dev/null) ]] ;;
  asan) can_link cc -fsanitize=address,undefined ;;
  wasi) "$(dirname "${BASH_SOURCE[0]}")/wasi-target" >/dev/null ;;
  *) has_command "$test" ;;
  esac
}

package_manager() {
  local manager
  for manager in apt-get dnf pacman brew; do
    if has_command $manager; then
      echo $manager
      return
    fi
  done
}

# Without a known package manager, this gives Debian's names for whatever can be tested for.
missing_packages() {
  local manager=$1 jobs test apt dnf pacman brew package job
  shift
  while read -r jobs test apt dnf pacman brew; do
    case $manager in
    apt-get) package=$apt ;;
    dnf) package=$dnf ;;
    pacman) package=$pacman ;;
    brew) package=$brew ;;
    *) if [[ $test == deb ]]; then package=-; else package=$apt; fi ;;
    esac
    for job in "$@"; do
      if [[ ,$jobs, == *,$job,* && $package != - ]] && ! is_present "$test" "$package"; then
        echo "$package"
      fi
    done
  done <<<"$DEPENDENCIES" | sort -u
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    echo "There is no sudo here, so run this as root and try again: $*" >&2
    return 1
  fi
}

# Homebrew keeps its LLVM off the path, and Arch keeps WASI where clang does not look.
find_toolchains() {
  local folder
  if [[ $(package_manager) == brew ]]; then
    PATH=$(brew --prefix)/opt/llvm/bin:$PATH
  fi
  for folder in {/usr,/usr/local,/opt/homebrew}/share/wasi-sysroot /usr/wasm32-{wasip1,wasi}; do
    if [[ -z ${WASI_SYSROOT-} && -d $folder ]]; then
      export WASI_SYSROOT=$folder
    fi
  done
}

# Homebrew has no package of stb, but it can fetch and check the source of raylib, which carries
# stb's headers. cmake/font.cmake looks for them in build/stb.
fetch_stb_with_homebrew() {
  local source
  [[ ! -f build/stb/stb_truetype.h ]] || return 0
  echo "Fetching with brew: the source of raylib, for two headers of stb" >&2
  brew fetch --build-from-source raylib >&2
  source=$(mktemp -d)
  tar -xf "$(brew --cache --build-from-source raylib)" -C "$source"
  mkdir -p build/stb
  cp "$source"/*/src/external/stb_{image,truetype}.h build/stb
  rm -r "$source"
}

# need JOB... installs whatever those jobs lack, and says so first.
need() {
  local manager package packages=()
  manager=$(package_manager)
  find_toolchains
  [[ $manager != brew ]] || fetch_stb_with_homebrew
  for package in $(missing_packages "$manager" "$@"); do packages+=("$package"); done
  ((${#packages[@]} > 0)) || return 0
  if [[ -z $manager ]]; then
    echo "Install your system's equivalents of these Debian packages: ${packages[*]}" >&2
    return 1
  fi
  echo "Installing with $manager: ${packages[*]}" >&2
  case $manager in
  apt-get)
    # One unreachable source of the user's should not stop the rest from being used.
    [[ -n ${has_fresh_lists-} ]] || as_root apt-get update -qq || true
    has_fresh_lists=yes
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "${packages[@]}"
    ;;
  dnf) as_root dnf install -y "${packages[@]}" ;;
  pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" ;;
  brew) brew install "${packages[@]}" ;;
  esac >&2
  find_toolchains
}

need_node_modules() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    echo "Installing with npm: the page's readers of models, the linters and the browser driver" >&2
    npm ci --no-audit --no-fund --ignore-scripts >&2
  fi
}
