define void @f(ptr %p) {
  %a = atomicrmw add ptr %p, i32 1 seq_cst
  %b = load i32, ptr %p
  store atomic i32 %b, ptr %p release, align 16
  ret void
}
