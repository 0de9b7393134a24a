; RUN: opt -S %s | FileCheck %s
; CHECK: Function Attrs: nofree nounwind willreturn memory(argmem: read)
; CHECK-LABEL: define range(i32 0, 4) i32 @f(
; CHECK-SAME: noundef readonly captures(none) [[P:%.*]], ptr initializes((0, 4)) [[Q:%.*]]) {
; CHECK-NEXT: [[A:%.*]] = getelementptr inbounds nuw i8, ptr [[P]], i64 4
; CHECK: store double +inf, ptr
; CHECK: shufflevector <2 x i8> [[V:%.*]], <2 x i8> poison, <2 x i32> <i32 0, i32 poison>
; CHECK: f0x3F800001
; CHECK-NOT: captures(none)
; CHECK: memory(none)
; CHECK: nounwind willreturn memory(read)
; CHECK: fadd {{.*}}, +qnan
; CHECK: atomicrmw usub_sat ptr [[P]], i32 1 monotonic
define void @f() {
  ret void
}
