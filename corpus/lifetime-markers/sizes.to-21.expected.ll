define void @f(i32 %n) {
  %word = alloca i32
  %row = alloca [3 x i16], i32 2
  %some = alloca i8, i32 %n
  %pointer = alloca ptr
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %word)
  call void @llvm.lifetime.start.p0(i64 12, ptr %row)
  call void @llvm.lifetime.start.p0(i64 -1, ptr %some)
  call void @llvm.lifetime.start.p0(i64 -1, ptr %pointer)
  call void @llvm.lifetime.end.p0(i64 -1, ptr poison)
  ret void
}

declare void @llvm.lifetime.start.p0(i64, ptr captures(none))
declare void @llvm.lifetime.end.p0(i64, ptr captures(none))
