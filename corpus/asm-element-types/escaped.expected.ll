define void @f(ptr %p, ptr %q) {
  call void asm "", "=\2Am\2C*m"(ptr elementtype(i32) %p, ptr elementtype(i8) %q)
  ret void
}
