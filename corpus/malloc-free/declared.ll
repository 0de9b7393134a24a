declare i8* @malloc(i32)
declare void @free(i8*)

define void @f() {
  %p = malloc i64
  free i64* %p
  ret void
}
