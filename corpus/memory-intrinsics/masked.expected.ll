declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, <2 x i1>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr>, <2 x i1>, <2 x i32>)

define void @pack(<2 x ptr> %from, ptr %to, <2 x i1> %mask) {
  %v = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> align 4 %from, <2 x i1> %mask, <2 x i32> poison)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr align 8 %to, <2 x i1> %mask)
  ret void
}
