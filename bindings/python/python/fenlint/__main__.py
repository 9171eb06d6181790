"""The `fenlint` command."""

import os
import signal
import sys

from fenlint._native import run_program


def main() -> int:
    """Run the program in a process that is set up as the native program's is, and give its exit code."""
    # Python's handler only sets a flag, which nothing would look at until the program had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A file that is opened later must not take the number of a closed standard stream.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.open(os.devnull, os.O_RDWR)
    return run_program(["fenlint", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
