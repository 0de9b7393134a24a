define void @f(ptr %p) {
  call void asm "", "=*m,m"(ptr elementtype(i32) %p, ptr %p)
  ret void
}
