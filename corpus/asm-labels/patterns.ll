define void @f(i32 %x) {
; CHECK: callbr void asm "", "r,X,X"(i32 %x, i8* blockaddress(@f, %a), i8* blockaddress(@f, [[B]]))
; CHECK-NEXT: to label %next [label %a, label [[B]]]
; CHECK: callbr void asm "", "X"(i8* blockaddress(@f, [[A:%.*]]))
; CHECK: callbr void asm "", "X"(i8* blockaddress(@f, %a)) to label %next []
  ret void
}
