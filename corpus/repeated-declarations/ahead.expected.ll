; defined below
declare i32 @puts(ptr)

define void @start() {
  ret void
}
