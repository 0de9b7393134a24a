; CHECK: define void @f(ptr byval(%pair) %p, ptr readonly captures(none) %q)
; CHECK: attributes #0 = { nounwind memory(argmem: read) }
; CHECK: Function Attrs: nounwind memory(none)
; CHECK: = { nounwind willreturn memory(none) }
