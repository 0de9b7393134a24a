define void @f(i32 %n) {
  %word = alloca i32
  %row = alloca [3 x i16], i32 2
  %some = alloca i8, i32 %n
  %pointer = alloca ptr
  call void @llvm.lifetime.start.p0(ptr nonnull %word)
  call void @llvm.lifetime.start.p0(ptr %row)
  call void @llvm.lifetime.start.p0(ptr %some)
  call void @llvm.lifetime.start.p0(ptr %pointer)
  call void @llvm.lifetime.end.p0(ptr poison)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none))
declare void @llvm.lifetime.end.p0(ptr captures(none))
