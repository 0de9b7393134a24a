define void @f(ptr %p) {
  fence syncscope("singlethread") seq_cst
  %a = atomicrmw add ptr %p, i32 1 syncscope("singlethread") monotonic
  ret void
}
