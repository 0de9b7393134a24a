"""The `llup` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    # Python's handler would only run once the command is done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(sys.argv)
