; CHECK-NOT: store ptr
; CHECK: store i16
define void @f(ptr %p, ptr %slot, ptr %q) {
  store ptr %p, ptr %slot
  store i16 0, ptr %q
  ret void
}
