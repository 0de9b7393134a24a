; RUN: opt -S %s | FileCheck %s
; CHECK: #dbg_value(i32 [[N:%.*]], [[META1:![0-9]+]], !DIExpression(), [[META2:![0-9]+]])
; CHECK: #dbg_declare(ptr %slot, {{.*}}, ![[PLACE:[0-9]+]])
; CHECK: #dbg_value(i32 %n, !5, !DIExpression(),
; CHECK: #dbg_value(i32 %n,
; CHECK: #dbg_value({{.*}})
; CHECK-NOT: #dbg_declare
; CHECK: call void @llvm.lifetime.start.p0(ptr [[SLOT:%.*]])
; CHECK: call void @llvm.lifetime.end.p0(ptr %slot
; CHECK: call void @llvm.va_start.p0
; CHECK: call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 2 [[P:%.*]], <2 x i1> %on, <2 x i8> poison)
; CHECK: !DILocation(line: 1, scope: [[SCOPE:![0-9]+]], atomGroup: 1, atomRank: 2)
; CHECK: !{!"branch_weights", !"expected", i32 1, i32 9}
declare void @f()
