"""Lets llup see what each FileCheck of a test reads, and try a repaired test before it is written.

llup puts this module and a lit.cfg that installs it into an empty suite, which it names to the
user's lit before the real ones. No configuration can get around it, as it works on the commands
after all substitutions. It runs on lit's own Python, from 3.7 on.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
from collections.abc import Callable
from typing import Any

import lit.discovery  # type: ignore[import-not-found]
import lit.TestRunner  # type: ignore[import-not-found]

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "settings.json"), encoding="utf-8") as settings_file:
    SETTINGS = json.load(settings_file)
DRAFTS: dict[str, str] = SETTINGS["drafts"]

LINE = re.compile(r"RUN: at line (\d+)")
# Quoted text is matched too, only to be passed over. A FileCheck under `not` starts no command.
FILECHECK = re.compile(
    r"""(?P<start>(?:^%dbg\([^)]*\)|^|[|;(]|&&)\s*)"""
    r"""(?P<program>"[^"]*FileCheck[\w.-]*"|'[^']*FileCheck[\w.-]*'|[^\s|;&()'"]*FileCheck[\w.-]*)(?=\s)"""
    r"""|\\.|"(?:\\.|[^"\\])*"|'[^']*'"""
)


class Hook:
    """Where lit's workers are not forked, to unpickle one of these is what imports this module."""


def folder_of(test: Any) -> str:
    name = hashlib.sha256(test.getFullName().encode("utf-8", "replace")).hexdigest()
    return os.path.join(SETTINGS["captures"], name[:32])


def announce(test: Any) -> None:
    """Tells llup which file a test is."""
    os.makedirs(folder_of(test), exist_ok=True)
    with open(os.path.join(folder_of(test), "test.json"), "w", encoding="utf-8") as file:
        json.dump({"name": test.getFullName(), "source": test.getSourcePath()}, file)


def watch(command: str, folder: str, goes_on: bool) -> str:
    line = LINE.search(command)
    # What follows `||` may rely on the failure.
    mode = "go-on" if goes_on and "||" not in command else "stop"
    words = [SETTINGS["llup"], "lit", "capture", folder, line.group(1) if line else "0", mode, "--"]
    capture = " ".join(shlex.quote(word) for word in words)

    def wrap(found: re.Match[str]) -> str:
        if not found.group("program"):
            return found.group(0)
        return found.group("start") + capture + " " + found.group("program")

    return FILECHECK.sub(wrap, command)


def watching(execute: Callable[..., Any]) -> Callable[..., Any]:
    def execute_script(
        test: Any, config: Any, base: str, commands: list[str], *rest: Any, **named: Any
    ) -> Any:
        folder, source = folder_of(test), test.getSourcePath()
        announce(test)
        # A test may be tried several times, and the last counts.
        for name in os.listdir(folder):
            if name != "test.json":
                os.remove(os.path.join(folder, name))
        draft = DRAFTS.get(source)
        if draft:
            whole_path = re.compile(re.escape(source) + r"(?![\w.-])")
            commands = [whole_path.sub(lambda _: str(draft), command) for command in commands]
        goes_on = SETTINGS["goes_on"] and not test.isExpectedToFail()
        return execute(
            test, config, base, [watch(it, folder, goes_on) for it in commands], *rest, **named
        )

    return execute_script


def announcing(execute: Callable[..., Any]) -> Callable[..., Any]:
    def execute_test(test: Any, *rest: Any, **named: Any) -> Any:
        announce(test)
        return execute(test, *rest, **named)

    return execute_test


def from_draft(parse: Callable[..., Any]) -> Callable[..., Any]:
    return lambda source, *rest: parse(DRAFTS.get(source, source), *rest)


def only_drafts(discover: Callable[..., Any]) -> Callable[..., Any]:
    def get_tests(*arguments: Any) -> Any:
        suite, tests = discover(*arguments)
        return suite, [test for test in tests if test.getSourcePath() in DRAFTS]

    return get_tests


if DRAFTS:
    lit.discovery.getTests = only_drafts(lit.discovery.getTests)
runner = lit.TestRunner
runner.executeShTest = announcing(runner.executeShTest)
runner.executeScript = watching(runner.executeScript)
runner.executeScriptInternal = watching(runner.executeScriptInternal)
runner.parseIntegratedTestScriptCommands = from_draft(runner.parseIntegratedTestScriptCommands)
