#!/usr/bin/env bash
# Build the Windows archive on Linux and check it, with a Windows Python under wine.
# Needs wine, wine64, xvfb and xauth from the system's packages, micromamba, and a python3 with pip.
#   tools/release/wine.sh         build into dist/, then check
#   tools/release/wine.sh play    open the last build's window
# TALETOP_WINE names the folder for wine, Python and the build; it is build/wine if not given.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "$script")/../.."

for tool in wine xvfb-run xauth micromamba python3; do
    command -v "$tool" >/dev/null || { echo "This needs $tool, which is not installed." >&2; exit 1; }
done
[ -n "${DISPLAY:-}" ] || exec xvfb-run --auto-servernum "$script" "$@"

work=$(realpath -m "${TALETOP_WINE:-build/wine}")
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d"
export LC_ALL=C.UTF-8 # wine reads accented file names by the locale

# Python under wine cannot start with its streams on a file, so they go through a pipe.
piped() { : | wine "$@" 2>&1 | cat; }

if [ "${1:-}" = play ]; then
    piped start /wait /unix "$work/build/frozen/Taletop/Taletop.exe" "${@:2}"
    exit
fi

mkdir -p "$work"
[ -e "$work/python/python.exe" ] ||
    micromamba create --yes --quiet --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11 pip
if [ ! -e "$WINEPREFIX/system.reg" ]; then
    wineboot --init
    wine winecfg -v win10
fi

python3 - >"$work/requirements.txt" <<'PYTHON'
import pathlib, tomllib
project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
print(*project["dependencies"], *project["optional-dependencies"]["release"], sep="\n")
PYTHON
# pip judges markers by the host, so PyInstaller's needs on Windows are named here.
python3 -m pip download --quiet --disable-pip-version-check --platform win_amd64 --python-version 3.11 \
    --only-binary=:all: --dest "$work/wheels" --requirement "$work/requirements.txt" pip pefile pywin32-ctypes

export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
python() { piped "$work/python/python.exe" "$@"; }

pips=("$work"/wheels/pip-*.whl)
python "Z:${pips[-1]}/pip" --isolated install --quiet --no-index --no-compile --no-warn-script-location \
    --find-links "Z:$work/wheels" --requirement "Z:$work/requirements.txt"
python -m tools.release build --work "Z:$work/build"
python -m tools.release check
