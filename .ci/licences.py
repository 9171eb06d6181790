"""Prints the licences of the code that is linked into one of the workspace's packages.

usage: licences.py PACKAGE TARGET [NAME=FILE...]

That code is the package's crates, Rust's standard library, and whatever the last arguments name.
"""

import html
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULER = "=" * 100


@dataclass
class Work:
    """Someone's code, its SPDX expression, and the text of each of its licence files by name."""

    name: str
    expression: str
    files: dict[str, str]

    def notices(self) -> list[str]:
        """The texts to pass on. Where the choice is between MIT and Apache, it is MIT, which is far shorter."""
        has_choice = " AND " not in self.expression and any("MIT" in name.upper() for name in self.files)
        return [text for name, text in self.files.items() if not (has_choice and "APACHE" in name.upper())]


def output_of(*command: str) -> str:
    """What the command prints."""
    return subprocess.check_output(command, encoding="utf-8")


def crates(package: str, target: str) -> Iterator[Work]:
    """The crates from the registry that `package` links. Macros and build tools leave none of their code in it."""
    choice = ["--package", package, "--target", target, "--edges", "normal,no-proc-macro"]
    tree = output_of("cargo", "tree", "--locked", "--prefix", "none", *choice)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(output_of("cargo", "metadata", "--locked", "--format-version", "1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            folder = Path(crate["manifest_path"]).parent
            # A crate that bundles a C library, as zstd-sys does, has that library's licence one folder down.
            paths = [*sorted(folder.glob("*")), *(sorted(folder.glob("*/LICENSE")) if crate["links"] else [])]
            found = [path for path in paths if path.is_file() and LICENCE_FILE.match(path.name)]
            files = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in found}
            if not files:
                sys.exit(f"licences.py: {crate['name']} has no licence file")
            yield Work(f"{crate['name']} {crate['version']}", crate["license"], files)


def standard_library() -> Iterator[Work]:
    """The standard library and the crates within it, from the list that comes with the compiler."""
    folder = Path(output_of("rustc", "--print", "sysroot").strip()) / "share/doc/rust"
    own, *dependencies = (folder / "COPYRIGHT-library.html").read_text("utf-8").split("<h3>")
    holders = dict.fromkeys(re.findall(r"<b>Copyright:</b> (.*?)</p>", own))
    files = {name: (folder / f"licenses/{name}.txt").read_text("utf-8") for name in ("MIT", "Unicode-3.0")}
    files["MIT"] = files["MIT"].replace("<year> <copyright holders>", html.unescape("; ".join(holders)))
    yield Work("The Rust standard library", "MIT AND Unicode-3.0", files)
    for entry in dependencies:
        name = entry.partition("</h3>")[0].split()[-1]
        (expression,) = re.findall(r"<b>License:</b> (.*?)</p>", entry)
        texts = re.findall(r"<summary><code>(.*?)</code></summary>\s*<pre>(.*?)</pre>", entry, re.DOTALL)
        yield Work(f"{name}, in the standard library", expression, {file: html.unescape(text) for file, text in texts})


def main(package: str, target: str, *others: str) -> None:
    """Print each distinct text once, under the works that it covers."""
    works = [*crates(package, target), *standard_library()]
    for name, _, path in (other.partition("=") for other in others):
        works.append(Work(name, "", {path: Path(path).read_text("utf-8")}))
    covered: defaultdict[str, list[str]] = defaultdict(list)
    for work in works:
        for text in work.notices():
            covered[text.strip()].append(work.name)
    sections = (f"{RULER}\n{chr(10).join(names)}\n{RULER}\n\n{text}\n" for text, names in covered.items())
    heading = "This build of fenlint may contain the following works, each under the licence below its name.\n"
    sys.stdout.buffer.write("\n".join([heading, *sections]).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
