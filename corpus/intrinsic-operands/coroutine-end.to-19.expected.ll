declare i1 @llvm.coro.end(ptr, i1, token)

define i1 @f(ptr %frame) {
  %1 = call i1 @llvm.coro.end(ptr %frame, i1 false, token none)
  %2 = call i1 @llvm.coro.end(ptr %frame, i1 true, token none)
  ret i1 %2
}
