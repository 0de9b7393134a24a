#!/usr/bin/env python3
"""Tries llup's refactorings on real modules, through its Python module.

  refactorings.py verify FOLDER...   upgrade each .ll file, refactor it in each way, and ask LLVM 22 about the results
  refactorings.py rewrite FOLDER     in place: upgrade, add and remove a parameter, split and merge each block

The second is a command for the conformance suites' `score`, which must find the modules unchanged.
It compares block by block, so each split is merged again.
"""

import argparse
import ctypes
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import llup

ADDED, SPLIT = "llup.added", "llup.split"
STAY_FIRST = {"phi", "landingpad", "catchpad", "cleanuppad", "catchswitch"}

Refactoring = Callable[[llup.Document], Iterator[llup.Rewritten | llup.RefusedError]]


class Verifier:
    """The parser and the verifier of llvm-as 22, without the cost of a process for each module.

    llvm-as only warns of broken debug info. Here it is an error.
    """

    def __init__(self) -> None:
        self.llvm = ctypes.CDLL("libLLVM-22.so")
        self.llvm.LLVMContextCreate.restype = ctypes.c_void_p
        self.llvm.LLVMCreateMemoryBufferWithMemoryRangeCopy.restype = ctypes.c_void_p
        options = (ctypes.c_char_p * 2)(b"verifier", b"-disable-auto-upgrade-debug-info")
        self.llvm.LLVMParseCommandLineOptions(len(options), options, b"")

    def objection(self, text: str) -> str | None:
        llvm, data = self.llvm, text.encode("latin-1")
        context = ctypes.c_void_p(llvm.LLVMContextCreate())
        buffer = ctypes.c_void_p(llvm.LLVMCreateMemoryBufferWithMemoryRangeCopy(data, ctypes.c_size_t(len(data)), b""))
        module, message, return_status = ctypes.c_void_p(), ctypes.c_char_p(), 2
        fails = llvm.LLVMParseIRInContext(context, buffer, ctypes.byref(module), ctypes.byref(message))
        fails = fails or llvm.LLVMVerifyModule(module, return_status, ctypes.byref(message))
        llvm.LLVMContextDispose(context)
        return " | ".join((message.value or b"").decode("latin-1").splitlines()[:2])[:300] if fails else None


def definitions(document: llup.Document) -> list[llup.Function]:
    return [function for function in document.functions if not function.is_declaration]


def extract(most: int, declarations: bool) -> Refactoring:
    def run(document: llup.Document) -> Iterator[llup.Rewritten | llup.RefusedError]:
        functions = definitions(document)
        for function in functions[:: max(1, -(-len(functions) // most))]:
            try:
                yield llup.extract(document.text, function.spelling or "", declarations=declarations)
            except llup.RefusedError as refusal:
                yield refusal

    return run


def clone(document: llup.Document) -> Iterator[llup.Rewritten]:
    editor = document.edit()
    for function in definitions(document):
        editor.clone_function(function, "llup.clone")
    yield editor.apply(skip_refused=True)


def add_and_remove_parameter(document: llup.Document) -> Iterator[llup.Rewritten]:
    editor = document.edit()
    for function in definitions(document):
        editor.add_parameter(function, "i32", ADDED, "0")
    added = editor.apply(skip_refused=True)
    yield added
    document = llup.Document(added.text)
    editor = document.edit()
    for function in definitions(document):
        for parameter in function.parameters[-1:]:
            if parameter.name == ADDED:
                editor.remove_parameter(parameter)
    yield editor.apply()


def split(document: llup.Document) -> Iterator[llup.Rewritten]:
    editor = document.edit()
    for block in (block for function in definitions(document) for block in function.blocks):
        if places := [instruction for instruction in block.instructions if instruction.opcode not in STAY_FIRST]:
            editor.split_block(places[(len(places) - 1) // 2], SPLIT)
    yield editor.apply(skip_refused=True)


def split_and_merge(document: llup.Document) -> Iterator[llup.Rewritten]:
    result = next(split(document))
    yield result
    document = llup.Document(result.text)
    editor = document.edit()
    for block in (block for function in definitions(document) for block in function.blocks):
        if (block.name or "").startswith(SPLIT):
            editor.merge_block(block)
    yield editor.apply()


def name_values(document: llup.Document) -> Iterator[llup.Rewritten | llup.RefusedError]:
    try:
        yield llup.name_values(document.text)
    except llup.RefusedError as refusal:
        yield refusal


def upgraded(file: Path) -> llup.Rewritten:
    # Any bytes survive the way through Latin-1 and back.
    return llup.upgrade(file.read_bytes().decode("latin-1"), unsafe=True)


def verify(folders: list[Path], every: int, most_extracted: int) -> bool:
    refactorings: dict[str, Refactoring] = {
        "extract": extract(most_extracted, declarations=False),
        "extract with declarations": extract(1, declarations=True),
        "clone": clone,
        "add and remove a parameter": add_and_remove_parameter,
        "split and merge": split_and_merge,
        "name values": name_values,
    }
    verifier, files = Verifier(), sorted(file for folder in folders for file in folder.rglob("*.ll"))[::every]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for file in files:
        try:
            start = upgraded(file)
            document = llup.Document(start.text)
        except (llup.ParseError, llup.RefusedError):
            continue
        # The verifier crashes on some calls that it should reject.
        has_invalid_call = any(found.code == "invalid-intrinsic-call" for found in start.diagnostics)
        if has_invalid_call or verifier.objection(document.text):
            continue
        for name, refactoring in refactorings.items():
            refusals: list[llup.Diagnostic] = []
            faults: list[str] = []
            try:
                for result in refactoring(document):
                    if isinstance(result, llup.RefusedError):
                        refusals += result.diagnostics
                    else:
                        refusals += result.skipped
                        faults += filter(None, [verifier.objection(result.text)])
            except llup.Error as error:
                faults.append(f"{type(error).__name__}: {error}")
            counts[name].update({"files": 1, "invalid": bool(faults), "with a refusal": bool(refusals)})
            counts[name].update({f"({found.reason or found.code})" for found in refusals})
            for fault in faults[:1]:
                print(f"{file}: {name}: {fault}", flush=True)
    print(f"Of {len(files)} files, {counts['clone']['files']} are valid once upgraded.")
    for name in refactorings:
        print(f"{name}: " + ", ".join(f"{count} {what}" for what, count in counts[name].items()))
    return all(count["files"] > 0 and count["invalid"] == 0 for count in counts.values())


def rewrite(folder: Path) -> None:
    for file in sorted(folder.rglob("*.ll")):
        try:
            result = upgraded(file)
            for found in result.diagnostics:
                print(f"{file}:{found}", file=sys.stderr)
            for refactoring in (add_and_remove_parameter, split_and_merge):
                *_, result = refactoring(llup.Document(result.text))
            # `score` wants a second run to change nothing, and a longer label may have cost a comment its padding.
            if (new := result.text.encode("latin-1")).split() != file.read_bytes().split():
                file.write_bytes(new)
        except llup.Error as error:
            print(f"{file}:{error}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=["verify", "rewrite"])
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="verify each Nth file")
    parser.add_argument("--most-extracted", type=int, default=sys.maxsize, metavar="N", help="functions of one file")
    options = parser.parse_args()
    if options.mode == "verify":
        return 0 if verify(options.folders, options.every, options.most_extracted) else 1
    for folder in options.folders:
        rewrite(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
