; RUN: opt -S %s | FileCheck %s
; CHECK: call void @llvm.dbg.stoppoint(i32 1, i32 0
; CHECK: declare void @llvm.dbg.value(metadata, metadata, metadata)
