#!/usr/bin/env python3
"""Writes the table of the names that llc and LLVM's other tools have lost.

    scripts/tool-names.py BIN-6 BIN-10 BIN-13 BIN-14 ... BIN-22 > rewrite/lit/src/tools/lost-names.txt

The arguments are the folders with the tools of each release, oldest first. Every target release must be among
them. `rewrite/lit/src/tools/lost.rs` reads the table. A row has a list, a name in it, and the last release with that name.
"""
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

TOOLS = [
    "llc", "lli", "llvm-as", "llvm-bcanalyzer", "llvm-dis", "llvm-dwarfdump", "llvm-extract", "llvm-link", "llvm-lto",
    "llvm-lto2", "llvm-mc", "llvm-nm", "llvm-objdump", "llvm-profdata", "llvm-readobj", "llvm-reduce", "llvm-split",
]
TRIPLES = [
    "aarch64", "amdgcn", "armv7", "avr", "bpf", "hexagon", "mips", "nvptx64", "powerpc64le", "r600", "riscv64",
    "s390x", "sparc", "thumbv8.1m.main", "wasm32", "x86_64", "x86_64-windows",
]


def ask(tool: Path, *arguments: str) -> str:
    done = subprocess.run([tool, *arguments], input="", capture_output=True, text=True, errors="replace", check=False)
    return done.stdout + done.stderr


def names(folder: Path) -> Iterator[tuple[str, str]]:
    """Each list with each name that a release shows in it."""
    for tool in TOOLS:
        if (folder / tool).exists():
            command = ["run"] if tool == "llvm-lto2" else []
            usage = ask(folder / tool, *command, "--help-hidden") + ask(folder / tool, *command, "--help")
            yield from ((tool, name) for name in re.findall(r"^ +--?(\w[\w.-]+)", usage, re.MULTILINE))
    llc = folder / "llc"
    for triple in TRIPLES:
        for selector in ("-O3", "-global-isel"):
            said = ask(llc, f"-mtriple={triple}", selector, "-debug-pass=Arguments", "-o", "-")
            for line in re.findall(r"^Pass Arguments:(.*)", said, re.MULTILINE):
                yield from (("pass", name[1:]) for name in line.split())
    features = ask(llc, "-mtriple=riscv64", "-mattr=help")
    yield from (("feature", name) for name in re.findall(r"^  (\S+) +- ", features, re.MULTILINE))


def is_hidden(folder: Path, group: str, name: str) -> bool:
    """Whether a release takes a name that it does not show."""
    if group == "pass":
        return "not registered" not in ask(folder / "llc", f"-stop-after={name}", "-o", "-")
    if group == "feature":
        return False
    command = ["run"] if group == "llvm-lto2" else []
    return not re.search(r"(?i)unknown (command line )?argument", ask(folder / group, *command, f"--{name}"))


def main() -> None:
    folders = {int(re.findall(r"version (\d+)", ask(Path(it, "llc"), "--version"))[0]): Path(it) for it in sys.argv[1:]}
    shown = {release: set(names(folder)) for release, folder in folders.items()}
    last = {name: release for release in folders for name in shown[release]}
    newest = max(folders)
    for (group, name), release in sorted(last.items()):
        # Polly is a plugin in some builds, and a library's options show in every tool that links it.
        is_of_library = group != "llc" and group in TOOLS and ("llc", name) in last
        is_ratified = ("feature", name.removeprefix("experimental-")) in shown[newest]
        if release == newest or is_of_library or "polly" in name or (group == "feature" and not is_ratified):
            continue
        while release < newest and is_hidden(folders[later := min(it for it in folders if it > release)], group, name):
            release = later
        if release < newest:
            print(group, name, release)


if __name__ == "__main__":
    main()
