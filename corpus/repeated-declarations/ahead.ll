declare void @start() ; defined below
declare i32 @puts(i8*)
declare i32 @puts(i8*)

define void @start() {
  ret void
}
