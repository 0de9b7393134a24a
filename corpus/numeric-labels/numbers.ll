define void @f() {
0:
  br label %"1"
"1":
  br label %1
1:
  ret void
}
