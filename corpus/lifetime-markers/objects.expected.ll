declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

define void @whole() {
  %1 = alloca [4 x i32]
  %2 = getelementptr [4 x i32], ptr %1, i32 0, i32 0
  %3 = bitcast ptr %2 to ptr
  call void @llvm.lifetime.start.p0(ptr nonnull %1) nounwind
  call void @llvm.lifetime.end.p0(ptr %1)
  ret void
}

define i8 @part() {
  %buffer = alloca [8 x i8]
  %head = getelementptr [8 x i8], ptr %buffer, i32 0, i32 0
  %rest = getelementptr [8 x i8], ptr %buffer, i32 0, i32 4
  store i8 1, ptr %rest
  ; the rest lives on
  %v = load i8, ptr %rest
  ret i8 %v
}

define void @either(i1 %c, ptr %heap) {
  %x = alloca i8
  %p = select i1 %c, ptr %x, ptr %heap
  ret void
}

define void @narrow_pointer() {
  %slot = alloca ptr
  %bytes = bitcast ptr %slot to ptr
  call void @llvm.lifetime.start.p0(ptr %slot)
  ret void
}

define void @other_space() {
  %x = alloca i8, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %x to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %x)
  ret void
}
declare void @llvm.lifetime.start.p5(ptr addrspace(5))
