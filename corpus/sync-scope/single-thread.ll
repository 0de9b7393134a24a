define void @f(i32* %p) {
  fence singlethread seq_cst
  %a = atomicrmw add i32* %p, i32 1 singlethread monotonic
  ret void
}
