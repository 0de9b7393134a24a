; CHECK-NOT: {{readnone|nocapture}}
; CHECK-NOT: llvm.dbg
; CHECK-NOT: call {{.*}}@llvm.dbg.
; CHECK-NOT: "no-frame-pointer-elim"
; CHECK-NOT: @llvm.experimental.vector.reduce
; CHECK-NOT: .p0i8
; CHECK-NOT: @copy.p0i8
declare void @f(i8*)
