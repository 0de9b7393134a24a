; RUN: opt -analyze -scalar-evolution -analyze < %s | FileCheck %s
; RUN: opt -jump-threading -print-lvi-after-jump-threading -print-lvi-after-jump-threading -S %s
