; RUN: opt -S %s | FileCheck %s
; CHECK: call void @llvm.dbg.value(metadata i32* %p, metadata ![[X:[0-9]+]], metadata !DIExpression()), !dbg ![[AT:[0-9]+]]
; CHECK: call void @llvm.dbg.value(metadata i32 [[V:%.*]], i64 0, metadata [[Y:![0-9]+]], metadata !DIExpression())
; CHECK: call void @llvm.dbg.declare(metadata i32* %p, {{.*}})
; CHECK: call void @llvm.dbg.declare(metadata i32* %p,
; CHECK: call void @llvm.dbg.value(metadata {{.*}}, metadata !{{[0-9]+}}, metadata !DIExpression(DW_OP_deref
; CHECK-NOT: call void @llvm.dbg.value
; CHECK-NOT: @llvm.dbg.declare
; CHECK: @llvm.dbg.value(metadata i32 0, metadata !3
; CHECK: call void @llvm.dbg.value(metadata i32 0, metadata !3, metadata !DIExpression()){{.*}}
; CHECK: call void @llvm.dbg.value(metadata i32 0, metadata !3, metadata !DIExpression()), !dbg
; CHECK-NOT: call {{.*}}llvm.dbg.value
; CHECK: llvm.dbg.value(metadata i32* %p, metadata !3, metadata !DIExpression()), !dbg [[AT]]
; CHECK: declare void @llvm.dbg.value(metadata, metadata, metadata)
; CHECK: !llvm.dbg.cu = !{!0}
