; RUN: not llc < %s 2>&1 | FileCheck %s
@g = global i8* null
@h = global
