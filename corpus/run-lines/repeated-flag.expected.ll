; RUN: opt -disable-output -passes='print<scalar-evolution>' < %s 2>&1 | FileCheck %s
; RUN: opt -passes='jump-threading,print<lazy-value-info>' -S %s
