#!/bin/sh
# Double-click to start Companion on macOS. On Linux, run it in a terminal.
echo "Starting Companion..."
cd "$(dirname "$0")" || exit

# Prints the first that is new enough: on the PATH, or where Homebrew and python.org's installer put it.
find_python() (
  IFS=:
  for folder in $PATH /Library/Frameworks/Python.framework/Versions/3.*/bin; do
    # Without Apple's developer tools, the python3 beside xcode-select only opens a dialog that offers them.
    if [ -x "$folder/xcode-select" ] && ! "$folder/xcode-select" -p >/dev/null 2>&1; then
      continue
    fi
    for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
      if "$python" -c "import sys; assert sys.version_info >= (3, 11)" >/dev/null 2>&1; then
        printf %s "$python"
        return
      fi
    done
  done
)

PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
python=$(find_python)
if [ -n "$python" ]; then
  "$python" scripts/launch.py run serve --open
  status=$?
else
  echo
  echo "Companion runs on Python 3.11 or newer, a free program that this computer lacks, or has in too old a version."
  echo "Get it from https://www.python.org/downloads/ and open the downloaded installer. Then start Companion again."
  status=1
fi

# 130 is Ctrl+C.
if [ "$status" -ne 0 ] && [ "$status" -ne 130 ]; then
  printf "\nPress Enter to close. "
  read -r _
fi
exit "$status"
