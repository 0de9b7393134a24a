; CHECK-NOT: {{(readnone|memory\(none\))|captures\(none\)}}
; CHECK-NOT: {{(llvm\.dbg|#dbg_)}}
; CHECK-NOT: #dbg_
; CHECK-NOT: "no-frame-pointer-elim"
; CHECK-NOT: @llvm.experimental.vector.reduce
; CHECK-NOT: .p0i8
; CHECK-NOT: @copy.p0i8
declare void @f(ptr)
