"""The module, as it is installed from a wheel."""

import pickle
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import llup
import pytest

COMMAND = Path(sysconfig.get_path("scripts")) / "llup"
MODULE = """\
target triple = "x86_64"
@n = global i32 0

; CHECK-LABEL: @bump(
define i32 @bump(i32 %by, i8) {
entry:
  %old = load i32, ptr @n
  %new = add i32 %old, %by ; größer
  store i32 %new, ptr @n
  br label %done

done:
  ret i32 %new
}

define i32 @main() {
  %1 = call i32 @bump(i32 2, i8 0)
  ret i32 %1
}
"""


def test_edits_are_indices_of_the_string() -> None:
    old = "; 😀 größer\n%v = load i32* %p\n"
    result = llup.upgrade(old, to=22)
    assert (result.text, result.diagnostics) == ("; 😀 größer\n%v = load i32, ptr %p\n", [])
    for edit in reversed(result.edits):
        old = old[: edit.start] + edit.text + old[edit.end :]
    assert old == result.text


def test_options_reach_the_library() -> None:
    assert llup.upgrade("%v = load i32* %p", only=["explicit-types"]).text == "%v = load i32, i32* %p"
    assert llup.upgrade("declare void @f(i8* nocapture)", to="15").text == "declare void @f(ptr nocapture)"
    assert llup.upgrade("i8*\n```llvm\nret i8* %p\n```\n", format="md").text == "i8*\n```llvm\nret ptr %p\n```\n"
    with pytest.raises(ValueError, match="writes for LLVM"):
        llup.upgrade("", to=14)
    with pytest.raises(ValueError, match="no-such-pass"):
        llup.upgrade("", skip=["no-such-pass"])


def test_errors_are_exceptions_with_places() -> None:
    for read in (llup.upgrade, llup.Document, llup.name_values):
        with pytest.raises(llup.ParseError, match="^2:.*expected a value") as raised:
            read("; é\n@g = global i32 ]")
        assert raised.value.diagnostics[0].line == 2
    with pytest.raises(llup.RefusedError) as refused:
        llup.erase(MODULE, "@n")
    place = refused.value.diagnostics[0]
    assert (refused.value.reason, MODULE[place.start : place.end], place.line, place.column) == ("still-used", "@n", 7, 24)
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)


def test_a_document_is_walked_and_queried() -> None:
    document = llup.Document(MODULE)
    bump = document.function("bump")
    entry, done = bump.blocks
    (store,) = document.instructions("store")
    assert document.triple == "x86_64"
    assert [(it.name, it.type) for it in bump.parameters] == [("by", "i32"), ("0", "i8")]
    assert (entry.successors, done.predecessors, store.block) == ([done], [entry], entry)
    assert store.operand("address").definition == document.item("@n")
    assert store.operand("value").definition == bump.local("%new")
    assert [user.opcode for user in bump.local("new").users()] == ["store", "ret"]
    assert [[arg.text for arg in call.operands("args")] for call in bump.callers()] == [["2", "0"]]
    assert [item.name for item in document.function("main").needs()] == ["n", "bump"]
    assert document.item("@n").users() == [bump]
    with pytest.raises(KeyError, match="address"):
        store.operand("pointer")


def test_operations_are_made_together() -> None:
    document = llup.Document(MODULE)
    bump, editor = document.function("bump"), document.edit()
    editor.rename(bump, "increase")
    editor.remove_parameter(bump.parameters[1])
    editor.merge_block(bump.blocks[1])
    expected = MODULE.replace("@bump", "@increase").replace(", i8)", ")").replace(", i8 0)", ")")
    assert editor.apply().text == expected.replace("  br label %done\n\ndone:\n", "")


def test_a_refusal_stops_all_or_is_skipped() -> None:
    document = llup.Document(MODULE)
    editor = document.edit()
    editor.remove_parameter(document.function("bump").parameters[0])
    editor.clone_function(document.function("main"), "again")
    with pytest.raises(llup.RefusedError, match="`%by` is still used"):
        editor.apply()
    result = editor.apply(skip_refused=True)
    assert [found.reason for found in result.skipped] == ["still-used"]
    assert "define i32 @again()" in result.text

    editor = document.edit()
    editor.erase(document.instructions("load")[0])
    with pytest.raises(llup.InvalidEditError, match="%old"):
        editor.apply()
    with pytest.raises(ValueError, match="another document"):
        editor.erase(llup.Document(MODULE).instructions()[0])


def test_whole_refactorings() -> None:
    assert llup.rename(MODULE, "@bump", "@up").text == MODULE.replace("@bump", "@up")
    assert "i8 %arg0" in llup.name_values(MODULE).text
    assert llup.extract(MODULE, "@bump").text == MODULE[: MODULE.index("\ndefine i32 @main")]


def test_other_threads_run_during_long_work() -> None:
    text, order = "%v = load i32* %p\n" * 20_000, []

    def work() -> None:
        llup.upgrade(text)
        order.append("worker")

    # This thread then gets its turn back only if the worker gives it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        order.append("main")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert order == ["main", "worker"]


def test_the_command() -> None:
    run = subprocess.run([COMMAND, "upgrade", "-"], input=b"ret i8* %p ; caf\xe9", capture_output=True, check=True)
    assert run.stdout == b"ret ptr %p ; caf\xe9"
    assert subprocess.run([COMMAND, "check", "-"], input=b"ret i8* %p", capture_output=True, check=False).returncode == 1
    assert subprocess.check_output([COMMAND, "--version"], text=True) == f"llup {llup.__version__}\n"
