; RUN: opt -S %s | FileCheck %s
; CHECK: call void @llvm.dbg.value(metadata i32 [[N:%.*]], metadata [[META1:![0-9]+]], metadata !DIExpression()), !dbg [[META2:![0-9]+]]
; CHECK: call void @llvm.dbg.declare(metadata ptr %slot, metadata {{.*}}), !dbg ![[PLACE:[0-9]+]]
; CHECK: call void @llvm.dbg.value(metadata i32 %n, metadata !5, metadata !DIExpression()),
; CHECK: call void @llvm.dbg.value(metadata i32 %n,
; CHECK: call void @llvm.dbg.value(metadata {{.*}})
; CHECK-NOT: call void @llvm.dbg.declare
; CHECK: call void @llvm.lifetime.start.p0(i64 {{-?[0-9]+}}, ptr [[SLOT:%.*]])
; CHECK: call void @llvm.lifetime.end.p0(i64 {{-?[0-9]+}}, ptr %slot
; CHECK: call void @llvm.va_start
; CHECK: call <2 x i8> @llvm.masked.load.v2i8.p0(ptr [[P:%.*]], i32 2, <2 x i1> %on, <2 x i8> poison)
; CHECK: !DILocation(line: 1, scope: [[SCOPE:![0-9]+]])
; CHECK: !{!"branch_weights", i32 1, i32 9}
declare void @f()
