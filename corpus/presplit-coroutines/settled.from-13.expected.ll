declare token @llvm.coro.id(i32, ptr, ptr, ptr)

define void @whole() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  ret void
}
