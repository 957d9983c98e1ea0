"""The `puzzles` command, which is also `python -m puzzles`."""

import os
import signal
import sys

from puzzles._puzzles import run_command

STANDARD_ERROR = 2


def main() -> int:
    """Run the command, in a process that is set up as the binary's would be."""
    # Python would note Ctrl+C for later, when the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        # Python ignores this signal, and so would the programs that `stress` runs.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        _fill_closed_streams()
    return run_command(["puzzles", *sys.argv[1:]])


def _fill_closed_streams() -> None:
    """Keep a file that the command opens from taking the place of a closed standard stream."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= STANDARD_ERROR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


if __name__ == "__main__":
    sys.exit(main())
