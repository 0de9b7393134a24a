define void @f(i32 %x) {
; CHECK: callbr void asm "", "r,!X,!X"(i32 %x)
; CHECK-NEXT: to label %next [label %a, label [[B]]]
; CHECK: callbr void asm "", "X"(ptr blockaddress(@f, [[A:%.*]]))
; CHECK: callbr void asm "", "X"(ptr blockaddress(@f, %a)) to label %next []
  ret void
}
