"""The `fenlint` command that the wheel installs."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

import fenlint
from support import BAD_SIDE, COMMAND, MENDABLE, MENDED, STALE, START, run

unix_only = pytest.mark.skipif(os.name != "posix", reason="needs Unix signals, shells or file names")
ENDLESS = [COMMAND, "generate", "--count", "1000000000"]


def test_the_exit_codes():
    assert [run("check", *given).returncode for given in ([START], [BAD_SIDE], ["--nonsense"])] == [0, 1, 2]


def test_the_package_has_the_version_of_the_crate():
    assert run("--version").stdout == f"fenlint {fenlint.__version__}\n"


def test_a_last_line_with_no_line_end_is_written():
    assert run("fix", "--quiet", input=MENDABLE).stdout == MENDED


def test_the_module_is_the_command():
    shown = subprocess.run([sys.executable, "-m", "fenlint", "--help"], capture_output=True, text=True, check=True)
    assert "Usage: fenlint" in shown.stdout


@unix_only
def test_a_file_name_need_not_be_utf8(tmp_path):
    path = tmp_path / os.fsdecode(b"\xff.fen")
    path.write_text(f"{MENDABLE}\n")
    assert run("fix", "--quiet", path).stdout == f"{MENDED}\n"


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=30), process.stderr.read()) == (0, b"")


@unix_only
def test_a_closed_standard_error_never_writes_into_a_file(tmp_path):
    path = tmp_path / "book.fen"
    path.write_text(f"{MENDABLE}\n{STALE}\n")
    subprocess.run(["sh", "-c", '"$0" fix --in-place "$1" <&- >&- 2>&-', COMMAND, path], check=False)
    assert path.read_text() == f"{MENDED}\n{STALE}\n"


@unix_only
def test_ctrl_c_ends_it_at_once():
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE, preexec_fn=as_in_a_terminal) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=30), process.stderr.read()) == (-signal.SIGINT, b"")
