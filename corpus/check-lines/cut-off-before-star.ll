; CHECK-NOT: store i8
; CHECK: store i16
define void @f(i8* %p, i8** %slot, i16* %q) {
  store i8* %p, i8** %slot
  store i16 0, i16* %q
  ret void
}
