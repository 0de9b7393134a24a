@parts = private constant [1 x ptr] [ptr @split]

declare token @llvm.coro.id(i32, ptr, ptr, ptr)

; Function Attrs: nounwind presplitcoroutine
define void @whole() presplitcoroutine nounwind {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  ret void
}

define void @marked() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  ret void
}

define void @split() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr @split, ptr @parts)
  ret void
}
