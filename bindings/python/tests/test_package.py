import importlib.metadata
import subprocess
import sys

import pytest


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_it_requires_no_other_package():
    assert all("extra ==" in requirement for requirement in importlib.metadata.requires("fenlint"))
    imported = python("import fenlint, sys; fenlint.columns.check(['x']); print(*sys.modules)").stdout.split()
    assert "fenlint" in imported
    assert not {"numpy", "pandas", "polars", "pyarrow"} & set(imported)


def test_the_wheel_is_typed_and_serves_every_python():
    distribution = importlib.metadata.distribution("fenlint")
    assert {"py.typed", "_native.pyi"} <= {file.name for file in distribution.files}
    assert "Tag: cp310-abi3-" in distribution.read_text("WHEEL")


@pytest.mark.parametrize(
    ("absent", "use", "extra"),
    [
        ("polars", "import fenlint.polars", "polars"),
        ("duckdb", "fenlint.duckdb.register", "duckdb"),
        ("pyarrow", "import fenlint.duckdb", "duckdb"),
        ("pyspark", "import fenlint.spark", "spark"),
        ("hypothesis", "import fenlint.strategies", "hypothesis"),
        ("pyarrow", "import pandas; fenlint.columns.key(pandas.Series(['x']))", "pandas"),
    ],
)
def test_a_missing_package_is_named(absent, use, extra):
    message = python(f"import sys; sys.modules[{absent!r}] = None; import fenlint; {use}").stderr.splitlines()[-1]
    assert f"needs {absent}" in message
    assert f"fenlint[{extra}]" in message
    assert extra in importlib.metadata.metadata("fenlint").get_all("Provides-Extra")
