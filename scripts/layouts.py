#!/usr/bin/env python3
"""Writes the table of how each release of LLVM lays types out for each triple.

    scripts/layouts.py LLC-13 LLC-14 ... LLC-22 > rewrite/passes/src/layouts/history.txt

The arguments are the paths of `llc` from every release in turn. A row has the spellings of an architecture, its
systems (`windows`, `windows-gnu`, or `*` for any other), and the history: `13=LAYOUT` for the first release that has the target, then
`18=ITEMS` for what each later one changed. A system is named only where it differs from the architecture's own.
`rewrite/passes/src/layouts/history.rs` reads the table.
"""

import re
import subprocess
import sys
from dataclasses import dataclass

ARCHITECTURES = """
    aarch64|arm64|arm64e aarch64_be aarch64_32|arm64_32 amdgcn arm armeb avr bpfeb bpfel|bpf hexagon lanai loongarch32
    loongarch64 m68k mips|mipseb|mipsisa32r6 mipsel|mipsisa32r6el mips64|mips64eb|mips64r6|mipsisa64r6
    mips64el|mips64r6el|mipsisa64r6el mipsn32 mipsn32el msp430 nvptx nvptx64 powerpc|ppc|ppc32 powerpcle|ppcle|ppc32le
    powerpc64|ppc64|ppu powerpc64le|ppc64le r600 riscv32 riscv64 s390x|systemz sparc sparcel sparcv9|sparc64 spirv
    spirv32 spirv64 thumb thumbeb ve wasm32 wasm64 i386|i486|i586|i686|i786|i886|i986 x86_64|x86_64h|amd64 xcore xtensa
"""

# Native Client is left out: LLVM 22 no longer knows it, and takes its triples for others.
SYSTEMS = """
    aix amdhsa amdpal cuda cygwin darwin elfiamcu emscripten freebsd fuchsia haiku ios linux lv2 macos mesa3d mingw32
    netbsd openbsd ps4 solaris tvos wasi watchos win32 windows zos
    linux-android linux-gnu linux-gnu_ilp32 linux-gnuabi64 linux-gnuabin32 linux-gnueabi linux-gnux32 linux-musl
    linux-muslx32 windows-cygnus windows-gnu windows-itanium windows-msvc
"""

# The items of a data layout, such as `i64:64`, by what they are about, such as `i64`.
Layout = dict[str, str]


@dataclass
class Release:
    llc: str

    def number(self) -> str:
        said = subprocess.run([self.llc, "--version"], capture_output=True, text=True, check=True).stdout
        return str(re.findall(r"LLVM version (\d+)", said)[0])

    def layout(self, triple: str) -> Layout | None:
        """The items that say where values lie, or nothing if the release lacks the target."""
        command = [self.llc, f"-mtriple={triple}", "-stop-after=pre-isel-intrinsic-lowering", "-o", "-"]
        said = subprocess.run(command, input="", capture_output=True, text=True, check=False).stdout
        found = re.search(r'target datalayout = "(.*)"', said)
        if not found:
            return None
        items = found[1].split("-")
        # Pointers that are no integers, such as WebAssembly's references, had no place in memory.
        abstract = [f"p{space}" for item in items if item.startswith("ni:") for space in item.split(":")[1:]]
        layout = {item.split(":")[0]: item for item in items if re.match(r"[eEaifvp]", item)}
        return {subject: item for subject, item in layout.items() if subject not in abstract}


def history(triple: str, releases: list[Release], numbers: list[str]) -> list[str]:
    steps: list[str] = []
    before: Layout = {}
    for release, number in zip(releases, numbers, strict=True):
        layout = release.layout(triple)
        if layout is None:
            continue
        if before.keys() - layout.keys():
            sys.exit(f"LLVM {number} drops an item for {triple}, which the table cannot say")
        if changed := [item for subject, item in layout.items() if before.get(subject) != item]:
            steps.append(f"{number}={'-'.join(changed)}")
        before = layout
    return steps


def rows(spellings: str, releases: list[Release], numbers: list[str]) -> dict[str, list[str]]:
    architecture = spellings.split("|")[0]
    found: dict[str, list[str]] = {}
    ends: dict[str, list[Layout | None]] = {}
    for system in ["*", *SYSTEMS.split()]:
        triple = f"{architecture}-unknown-{system.replace('*', 'unknown')}"
        # Most systems change nothing, which the first and the last release are enough to show.
        ends[system] = [releases[0].layout(triple), releases[-1].layout(triple)]
        wider = system.split("-")[0] if "-" in system else "*"
        if system == "*" or (ends[system] != ends[wider] and ends[system][-1]):
            found[system] = history(triple, releases, numbers)
    return found


def main() -> None:
    releases = [Release(llc) for llc in sys.argv[1:]]
    numbers = [release.number() for release in releases]
    for spellings in ARCHITECTURES.split():
        found = rows(spellings, releases, numbers)
        for steps in dict.fromkeys(tuple(steps) for steps in found.values() if steps):
            systems = [system for system in found if tuple(found[system]) == steps]
            print(spellings, "|".join(systems), *steps)


if __name__ == "__main__":
    main()
