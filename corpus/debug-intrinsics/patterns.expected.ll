; RUN: opt -S %s | FileCheck %s
; CHECK: #dbg_value(ptr %p, ![[X:[0-9]+]], !DIExpression(), ![[AT:[0-9]+]])
; CHECK: #dbg_value(i32 [[V:%.*]], [[Y:![0-9]+]], !DIExpression(),
; CHECK: #dbg_declare(ptr %p, {{.*}},
; CHECK: #dbg_declare(ptr %p,
; CHECK: #dbg_value({{.*}}, !{{[0-9]+}}, !DIExpression(DW_OP_deref
; CHECK-NOT: #dbg_value
; CHECK-NOT: @llvm.dbg.declare
; CHECK: @llvm.dbg.value(metadata i32 0, metadata !3
; CHECK: #dbg_value(i32 0, !3, !DIExpression(),
; CHECK: #dbg_value(i32 0, !3, !DIExpression(),
