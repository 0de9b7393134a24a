define void @f() {
  fence syncscope("singlethread") seq_cst
  fence syncscope("agent") acquire
  ret void
}
