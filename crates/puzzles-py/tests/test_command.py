"""The installed command, which must behave as the binary does."""

import os
import signal
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from subprocess import PIPE

import pytest

import puzzles

PUZZLES = str(Path(sysconfig.get_path("scripts"), "puzzles"))
unix = pytest.mark.skipif(os.name != "posix", reason="it needs signals, bytes as names, or sh")


def run(*command, stdin=b""):
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


@pytest.mark.parametrize("puzzle", ["mines", "seating"])
@pytest.mark.parametrize("command", [[PUZZLES], [sys.executable, "-m", "puzzles"]])
def test_the_samples(root, command, puzzle):
    sample = root / "testdata" / puzzle / "sample.in"
    done = run(*command, puzzle, stdin=sample.read_bytes())
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout == sample.with_suffix(".out").read_bytes()


def test_the_exit_codes():
    assert run(PUZZLES, "route", stdin=b"S.*.G\n").returncode == 1
    assert run(PUZZLES, "mines", stdin=b"?\n").returncode == 2
    usage = run(sys.executable, "-m", "puzzles", "--wrong")
    assert usage.returncode == 2 and b"Usage: puzzles " in usage.stderr


def test_there_is_one_version():
    assert puzzles.__version__ == version("puzzles")
    assert run(PUZZLES, "--version").stdout.split() == [b"puzzles", version("puzzles").encode()]


def test_it_starts_without_numpy():
    imports = run(sys.executable, "-X", "importtime", PUZZLES, "--version").stderr
    assert b"puzzles._puzzles" in imports and b"numpy" not in imports


@unix
def test_a_name_that_is_not_utf_8(tmp_path):
    path = os.fsencode(tmp_path) + b"/caf\xe9.txt"
    Path(os.fsdecode(path)).write_text("S.G\n")
    assert run(PUZZLES, "route", path).stdout.startswith(b"2.0")
    assert puzzles.Map.read(os.fsdecode(path)).route().length == 2


@unix
def test_a_closed_pipe_ends_it_quietly():
    command = [PUZZLES, "gen", "mines", "--size", "2000x2000", "--seed", "1"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@unix
def test_no_file_takes_the_place_of_a_closed_stream(tmp_path):
    field = tmp_path / "field.txt"
    field.write_text(".*..\n")
    done = run("sh", "-c", '"$0" mines "$1" >&-', PUZZLES, field)
    assert (done.returncode, done.stderr) == (0, b"")


@unix
def test_ctrl_c_ends_the_app_with_no_traceback():
    with subprocess.Popen(
        [PUZZLES, "app", "--port", "0", "--no-open"],
        stdout=PIPE,
        stderr=PIPE,
        # A test run in the background ignores the signal, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        assert process.stdout.readline().startswith(b"http://127.0.0.1:")
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
        assert process.wait() == -signal.SIGINT
