@parts = private constant [1 x void ()*] [void ()* @split]

declare token @llvm.coro.id(i32, i8*, i8*, i8*)

; Function Attrs: nounwind
define void @whole() nounwind {
  %id = call token @llvm.coro.id(i32 0, i8* null, i8* null, i8* null)
  ret void
}

define void @marked() "coroutine.presplit"="0" {
  %id = call token @llvm.coro.id(i32 0, i8* null, i8* null, i8* null)
  ret void
}

define void @split() {
  %id = call token @llvm.coro.id(i32 0, i8* null, i8* bitcast (void ()* @split to i8*), i8* bitcast ([1 x void ()*]* @parts to i8*))
  ret void
}
