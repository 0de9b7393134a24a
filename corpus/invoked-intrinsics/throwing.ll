declare void @llvm.coro.resume(ptr)
declare i32 @handle(...)

define void @f(ptr %frame) personality ptr @handle {
  invoke void @llvm.coro.resume(ptr %frame) to label %next unwind label %pad
next:
  ret void
pad:
  landingpad i32 cleanup
  unreachable
}
