; RUN: opt -S %s | FileCheck %s
; CHECK: Function Attrs: argmemonly nofree nounwind readonly willreturn
; CHECK-LABEL: define i32 @f(
; CHECK-SAME: nocapture noundef readonly [[P:%.*]], ptr [[Q:%.*]]) {
; CHECK-NEXT: [[A:%.*]] = getelementptr inbounds i8, ptr [[P]], i64 4
; CHECK: store double 0x7FF0000000000000, ptr
; CHECK: shufflevector <2 x i8> [[V:%.*]], <2 x i8> poison, <2 x i32> <i32 0, i32 undef>
; CHECK: 0x3FF0000020000000
; CHECK-NOT: nocapture
; CHECK: readnone
; CHECK: nounwind readonly willreturn
; CHECK: fadd {{.*}}, +qnan
; CHECK: atomicrmw usub_sat ptr [[P]], i32 1 monotonic
define void @f() {
  ret void
}
