#!/usr/bin/env python3
"""Writes the table of what each release of `opt` makes of a name.

    scripts/opt-names.py OPT-14 OPT-15 ... OPT-22 > rewrite/lit/src/tools/opt-names.txt

The arguments are the paths of `opt` from every release in turn. The first only supplies old names.
`rewrite/lit/src/tools/opt_names.rs` reads the table and says what its letters mean.
"""
import re
import subprocess
import sys

SECTIONS = {
    "Module passes": "m", "CGSCC passes": "c", "Function passes": "f", "LoopNest passes": "l", "Loop passes": "l",
    "Module analyses": "M", "CGSCC analyses": "C", "Function analyses": "F", "Loop analyses": "L",
    "Module alias analyses": "A", "Function alias analyses": "a",
}
# A target's passes are only known to an `opt` that is given its triple.
TRIPLES = {
    "aarch64-": "aarch64", "amdgpu-|si-": "amdgcn", "arm-|mve-": "thumbv8.1m.main", "avr-": "avr", "bpf-": "bpf",
    "hexagon-": "hexagon", "nvvm-|nvptx-|generic-to-nvvm": "nvptx64", "ppc-": "powerpc64", "riscv-": "riscv64",
    "wasm-": "wasm32", "x86-|lower-amx-": "x86_64",
}


def ask(opt: str, *arguments: str) -> tuple[bool, str]:
    done = subprocess.run([opt, *arguments, "-disable-output"], input="", capture_output=True, text=True, check=False)
    return done.returncode == 0, done.stdout + done.stderr


class Release:
    def __init__(self, opt: str) -> None:
        self.opt = opt
        usage = ask(opt, "--help-hidden")[1]
        listed = re.findall(r"Optimizations available.*\n((?: {6}.*\n)+)", usage)[0]
        self.legacy = set(re.findall(r"^ +--?(\S+)", listed, re.MULTILINE))
        self.options = set(re.findall(r"^(?:  | {6})--?([\w.-]+)", usage, re.MULTILINE)) - self.legacy
        self.levels: dict[str, str] = {}
        for title, names in re.findall(r"^(\S.*):\n((?:  .*\n)*)", ask(opt, "--print-passes")[1], re.MULTILINE):
            letter = SECTIONS.get(title.removesuffix(" with params"), "")
            for name in names.split() if letter else []:
                if title.endswith("params"):
                    name = re.findall(r"print<[^>]*>|[^<]*", name)[0]
                if name not in self.levels or letter in "aA":
                    self.levels[name] = letter

    def in_pipeline(self, name: str) -> str:
        triple = next((triple for prefix, triple in TRIPLES.items() if re.match(prefix, name)), None)
        if name in self.levels or not triple:
            return self.levels.get(name, "-")
        if name.endswith("-aa"):
            return "a" if ask(self.opt, f"-mtriple={triple}", f"-aa-pipeline={name}", "-passes=verify")[0] else "-"
        # Some releases print the pipeline and then fail to read it back, so the exit status says little.
        said = ask(self.opt, f"-mtriple={triple}", f"-passes={name}", "-print-pipeline-passes")[1]
        pipeline = next((line for line in said.splitlines() if re.search(r",verify\b", line)), None)
        if not pipeline or "machine-function" in pipeline:
            return "-"
        return next((adaptor[0] for adaptor in ("loop(", "function(", "cgscc(") if adaptor in pipeline), "m")

    def as_flag(self, name: str) -> str:
        if name not in self.legacy:
            return "o" if name in self.options else "-"
        said = ask(self.opt, f"-{name}", "-debug-pass=Arguments")[1]
        return "l" if re.search("new PM|new pass manager", said) else "p"


def main() -> None:
    releases = [Release(opt) for opt in sys.argv[1:]]
    passes = {name for release in releases for name in (*release.legacy, *release.levels)}
    removed = {name for release in releases for name in release.options} - releases[-1].options
    # Polly is a plugin in some builds and linked into others, so its names say nothing of a release.
    for name in sorted(name for name in passes | removed if not re.search("poll?y|scops", name)):
        in_pipeline = "".join(release.in_pipeline(name) if name in passes else "-" for release in releases[1:])
        as_flag = "".join(release.as_flag(name) for release in releases[1:])
        print(name, in_pipeline, as_flag, "pass" if name in passes else "option")


if __name__ == "__main__":
    main()
