define void @f(i32* %p, i8* %q) {
  call void asm "", "=\2Am\2C*m"(i32* %p, i8* %q)
  ret void
}
