declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, i32 immarg, <2 x i1>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr>, i32 immarg, <2 x i1>, <2 x i32>)

define void @pack(<2 x ptr> %from, ptr %to, <2 x i1> %mask) {
  %v = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %from, i32 0, <2 x i1> %mask, <2 x i32> poison)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr %to, i32 8, <2 x i1> %mask)
  ret void
}
