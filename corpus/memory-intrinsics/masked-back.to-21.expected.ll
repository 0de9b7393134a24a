define void @f(ptr %p, <2 x ptr> %all, <2 x i1> %on) {
  %a = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr nonnull %p, i32 8, <2 x i1> %on, <2 x i32> poison)
  %b = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %all, i32 4, <2 x i1> %on, <2 x i32> %a)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %b, ptr %p, i32 1, <2 x i1> %on)
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %b, <2 x ptr> %all, i32 2, <2 x i1> %on)
  ret void
}

declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
