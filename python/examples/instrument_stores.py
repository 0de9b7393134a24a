"""`instrument_stores.py FILE` prints a module in which each store first tells `@on_store` its address."""

import sys
from pathlib import Path

import llup

document = llup.Document(Path(sys.argv[1]).read_text(encoding="utf-8"))
editor = document.edit()
for store in document.instructions("store"):
    editor.insert_call_before(store, "on_store", store.operand("address"))
print(editor.apply().text, end="")
