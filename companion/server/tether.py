"""``python tether.py PROGRAM ARGUMENT...`` runs a program until its own input closes.

The server holds that pipe, so the program ends with the server on every system, even when the server is killed.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(error)
        return 1

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer.
    threading.Thread(target=watch, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
