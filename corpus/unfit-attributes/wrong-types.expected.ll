%number = type i32
%text = type ptr

declare void @log(i32, float, <2 x i8>, i64)
declare i32 @named(%number signext, %text nonnull)
declare ptr @find(...)

define void @f() {
  %p = call ptr (...) @find(i32 1)
  ret void
}
