declare ptr @malloc(i32)
declare void @free(ptr)

define void @f() {
  %p = call ptr @malloc(i32 ptrtoint (ptr getelementptr (i64, ptr null, i32 1) to i32))
  call void @free(ptr %p)
  ret void
}
