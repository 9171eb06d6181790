"""docs/python.md and the README, run. A `pycon` block shows real output, and a `python` block must not raise."""

import doctest
import re

import pandas as pd
import pyarrow.parquet
import pytest

from support import ROOT

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
SECTIONS = {section.splitlines()[0]: section for section in re.split(r"^#{2,3} ", PAGE, flags=re.MULTILINE)}
RECIPES = ["With DuckDB", "With Spark"]


def run_blocks(markdown):
    names = {}
    for language, code in re.findall(r"^```(python|pycon)\n(.*?)^```", markdown, flags=re.MULTILINE | re.DOTALL):
        if language == "python":
            exec(code, names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, "python.md", None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
    return names


def test_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = run_blocks("".join(text for title, text in SECTIONS.items() if title not in RECIPES))
    names["test_my_reader"]()


def test_the_readme():
    assert "fenlint" in run_blocks((ROOT / "README.md").read_text(encoding="utf-8"))


@pytest.mark.parametrize("recipe", ["With DuckDB", pytest.param("With Spark", marks=pytest.mark.spark)])
def test_a_recipe_keeps_the_rows_that_dedupe_keeps(recipe, untidy, tmp_path, monkeypatch, request):
    if recipe == "With Spark":
        request.getfixturevalue("spark")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "positions").mkdir()
    table = pyarrow.parquet.read_table(untidy.path)
    # The recipes must not take the user's own columns for theirs.
    for name in ["key", "filename"]:
        table = table.append_column(name, pyarrow.array(["mine"] * len(table)))
    pyarrow.parquet.write_table(table[:3000], "positions/a.parquet")
    pyarrow.parquet.write_table(table[3000:], "positions/b.parquet")
    # Spark does not follow this process to its new working folder.
    run_blocks(re.sub(r"""(["'])(positions|distinct)\b""", rf"\1{tmp_path.as_posix()}/\2", SECTIONS[recipe]))
    distinct = pd.read_parquet("distinct.parquet")
    assert sorted(distinct["id"]) == untidy.kept
    assert set(distinct["key"]) | set(distinct["filename"]) == {"mine"}
