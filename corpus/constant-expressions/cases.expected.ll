define i32 @f(i64 %x) {
  switch i64 %x, label %no [
    i64 64, label %yes
    i64 65, label %yes
    i64 8, label %yes
  ]
yes:
  ret i32 1
no:
  ret i32 0
}
