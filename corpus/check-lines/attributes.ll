; CHECK: define void @f(%pair* byval %p, i8* nocapture readonly %q)
; CHECK: attributes #0 = { argmemonly nounwind readonly }
; CHECK: Function Attrs: nounwind readnone
; CHECK: = { nounwind readnone willreturn }
