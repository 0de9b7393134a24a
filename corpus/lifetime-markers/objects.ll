declare void @llvm.lifetime.start(i64, i8*)
declare void @llvm.lifetime.end.p0i8(i64, i8*)

define void @whole() {
  %1 = alloca [4 x i32]
  %2 = getelementptr [4 x i32], [4 x i32]* %1, i32 0, i32 0
  %3 = bitcast i32* %2 to i8*
  call void @llvm.lifetime.start(i64 16, i8* nonnull %3) nounwind
  call void @llvm.lifetime.end.p0i8(i64 -1, i8* %3)
  ret void
}

define i8 @part() {
  %buffer = alloca [8 x i8]
  %head = getelementptr [8 x i8], [8 x i8]* %buffer, i32 0, i32 0
  %rest = getelementptr [8 x i8], [8 x i8]* %buffer, i32 0, i32 4
  call void @llvm.lifetime.start(i64 8, i8* %head)
  store i8 1, i8* %rest
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %head) ; the rest lives on
  %v = load i8, i8* %rest
  ret i8 %v
}

define void @either(i1 %c, i8* %heap) {
  %x = alloca i8
  %p = select i1 %c, i8* %x, i8* %heap
  call void @llvm.lifetime.start(i64 1, i8* %p)
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %x)
  ret void
}

define void @narrow_pointer() {
  %slot = alloca i8*
  %bytes = bitcast i8** %slot to i8*
  call void @llvm.lifetime.start(i64 4, i8* %bytes)
  ret void
}

define void @other_space() {
  %x = alloca i8, addrspace(5)
  %flat = addrspacecast i8 addrspace(5)* %x to i8*
  call void @llvm.lifetime.start(i64 1, i8* %flat)
  ret void
}
