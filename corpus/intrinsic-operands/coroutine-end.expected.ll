declare void @llvm.coro.end(ptr, i1, token)

define i1 @f(ptr %frame) {
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  call void @llvm.coro.end(ptr %frame, i1 true, token none)
  %call = call i1 @llvm.coro.is_in_ramp()
  %1 = xor i1 %call, true
  ret i1 %1
}
declare i1 @llvm.coro.is_in_ramp()
