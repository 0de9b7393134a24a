; RUN: not llc < %s 2>&1 | FileCheck %s
@g = global ptr null
@h = global
