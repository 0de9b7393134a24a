define i32 @f(ptr %frame) {
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  %1 = add i32 1, 2
  ret i32 %1
}

declare void @llvm.coro.end(ptr, i1, token)
