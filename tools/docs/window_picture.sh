#!/bin/sh
# Takes a picture of the simulator's window, which must fill the X display.
# Usage: window_picture.sh PYTHON FILE.png
set -eu

scratch=$(mktemp -d)
build/lastone play takeaway 2x 20 --mute --save "$scratch/save" &
trap 'kill $!; wait; rm -rf "$scratch"' EXIT
sleep 3
"$1" -c 'import sys, PIL.ImageGrab; PIL.ImageGrab.grab().save(sys.argv[1], optimize=True)' "$2"
