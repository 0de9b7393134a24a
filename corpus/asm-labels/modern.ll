define void @f() {
  callbr void asm "", "i,!i"(ptr blockaddress(@f, %b)) to label %a [label %b]
a:
  callbr void asm "", ""() to label %b []
b:
  ret void
}
