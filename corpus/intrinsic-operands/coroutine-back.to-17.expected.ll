define i32 @f(ptr %frame) {
  %call = call i1 @llvm.coro.end(ptr %frame, i1 false)
  %1 = add i32 1, 2
  ret i32 %1
}

declare i1 @llvm.coro.end(ptr, i1)
