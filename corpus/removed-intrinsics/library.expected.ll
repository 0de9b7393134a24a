declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32)

define void @f(ptr %buffer, ptr %guard, double %x) {
  %again = call i32 @setjmp(ptr %buffer) returns_twice
  %nan = fcmp uno double %x, %x
  call void @longjmp(ptr %buffer, i32 1)
  unreachable
}
