"""Stand-ins for other programs."""

import io
import shlex
import sys
import zipfile
from importlib import metadata


def write_program(path, script, *arguments):
    """A program that runs a Python script with these arguments before its own. Killing it ends the script.

    On Windows a batch file would not do, so it is an .exe, put together as pip does it for a package's commands.
    """
    words = [str(word) for word in (script, *arguments)]
    if sys.platform != "win32":
        path.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-I", *words])} "$@"\n', encoding="utf-8")
        path.chmod(0o755)
        return path
    main = f"import runpy, sys; sys.argv[:1] = {words!r}; runpy.run_path(sys.argv[0], run_name='__main__')"
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", main)
    starter = metadata.distribution("pip").locate_file("pip/_vendor/distlib/t64.exe").read_bytes()
    program = path.with_suffix(".exe")
    program.write_bytes(starter + f'#!"{sys.executable}" -I\n'.encode() + packed.getvalue())
    return program
