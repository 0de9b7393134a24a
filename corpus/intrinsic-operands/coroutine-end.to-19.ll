declare i1 @llvm.coro.end(ptr, i1)

define i1 @f(ptr %frame) {
  %1 = call i1 @llvm.coro.end(ptr %frame, i1 false)
  %2 = call i1 @llvm.coro.end(ptr %frame, i1 true)
  ret i1 %2
}
