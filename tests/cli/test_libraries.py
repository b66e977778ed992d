"""Computers on which a library is missing, will not load, or does not fit the processor."""

import os
import platform
import subprocess
import sys

import pytest

from facilitator.cli import libraries
from facilitator.cli.main import main
from tests.support import needs
from tests.support.program import run

NO_DLL = "DLL load failed while importing soxr_ext: The specified module could not be found."


@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="emulates an older x86")
def test_the_voice_detector_runs_on_a_processor_without_avx2():
    program = (
        "import numpy; from facilitator.hearing.voice_detector import VoiceDetector;"
        "print(VoiceDetector().chance(numpy.zeros(512, 'f')) < 0.1)"
    )
    celeron = [needs.program("qemu-x86_64"), "-cpu", "Westmere", sys.executable, "-c", program]
    done = subprocess.run(celeron, capture_output=True, text=True, timeout=600)
    assert (done.stdout, done.returncode) == ("True\n", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="stages a signal")
def test_doctor_outlives_a_library_that_kills_its_process_and_tries_the_rest(tmp_path):
    (tmp_path / "soxr.py").write_text("import os, signal; os.kill(os.getpid(), signal.SIGILL)")
    (tmp_path / "pypdfium2.py").write_text(
        "raise ImportError('libpdfium.so: cannot open shared object file')"
    )
    path = os.pathsep.join([str(tmp_path), *sys.path])
    done = run(
        "doctor", env=os.environ | {"PYTHONPATH": path, "FACILITATOR_MODEL": str(tmp_path)}, cwd=tmp_path
    )
    assert (done.returncode, done.stderr) == (2, "")
    assert done.stdout.startswith("Libraries: problem. soxr needs instructions that this processor lacks.")
    assert "would not load: libpdfium.so" in done.stdout


@pytest.mark.parametrize(
    "error", [ImportError(NO_DLL), OSError("cannot load library 'libvosk.dll': error 0x7e")]
)
def test_windows_is_told_to_install_the_visual_c_runtime(error, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "Visual C++ Redistributable" in libraries.trouble(error)
    assert libraries.trouble(OSError(28, "No space left on device")) is None


def test_a_missing_package_is_named_with_no_traceback(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "facilitator.cli.listen", raising=False)
    monkeypatch.delitem(sys.modules, "facilitator.hearing.vosk.model", raising=False)
    monkeypatch.setitem(sys.modules, "vosk", None)
    assert main(["listen", "talk.wav"]) == 2
    assert capsys.readouterr().err.startswith("facilitator: The Python package vosk is not installed.")
