define i32 @f(i64 %x) {
  switch i64 %x, label %no [
    i64 ptrtoint (i8* inttoptr (i64 64 to i8*) to i64), label %yes
    i64 add (i64 ptrtoint (i8* inttoptr (i64 64 to i8*) to i64), i64 1), label %yes
    i64 shl (i64 1, i64 3), label %yes
  ]
yes:
  ret i32 1
no:
  ret i32 0
}
