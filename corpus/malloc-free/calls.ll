declare ptr @malloc(i64)
declare void @free(ptr)

define void @f() {
  %malloc = call ptr @malloc(i64 1)
  call void @free(ptr %malloc)
  ret void
}
