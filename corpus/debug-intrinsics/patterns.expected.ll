; RUN: opt -S %s | FileCheck %s
; CHECK: #dbg_value(ptr %p, ![[X:[0-9]+]], !DIExpression(), ![[AT:[0-9]+]])
; CHECK: #dbg_value(i32 [[V:%.*]], [[Y:![0-9]+]], !DIExpression(),
; CHECK: #dbg_declare(ptr %p, {{.*}},
; CHECK: #dbg_declare(ptr %p,
; CHECK: #dbg_value({{.*}}, !{{[0-9]+}}, !DIExpression(DW_OP_deref
; CHECK-NOT: #dbg_value
; CHECK-NOT: #dbg_declare
; CHECK: #dbg_value(i32 0, !3
; CHECK: #dbg_value(i32 0, !3, !DIExpression(),
; CHECK: #dbg_value(i32 0, !3, !DIExpression(),
; CHECK-NOT: #dbg_value
; CHECK: #dbg_value(ptr %p, !3, !DIExpression(), [[AT]]
; CHECK: declare void @llvm.dbg.value(metadata, metadata, metadata)
; CHECK: !llvm.dbg.cu = !{!0}
