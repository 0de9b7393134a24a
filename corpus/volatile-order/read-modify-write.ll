define void @f(i32* %p) {
  volatile atomicrmw add i32* %p, i32 1 seq_cst
  ret void
}
