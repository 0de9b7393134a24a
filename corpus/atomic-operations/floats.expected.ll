define float @f(ptr %p, float %x) {
  %kept = atomicrmw fmaximum ptr %p, float %x monotonic, align 4
  br label %rmw.try
rmw.try:
  %old = load atomic float, ptr %p monotonic, align 4
  %rmw.new = call float @llvm.minimumnum.f32(float %old, float %kept)
  %rmw.old = bitcast float %old to i32
  %rmw.bits = bitcast float %rmw.new to i32
  %rmw.pair = cmpxchg ptr %p, i32 %rmw.old, i32 %rmw.bits monotonic monotonic, align 4
  %rmw.stored = extractvalue { i32, i1 } %rmw.pair, 1
  br i1 %rmw.stored, label %rmw.done, label %rmw.try
rmw.done:
  ret float %old
}
declare float @llvm.minimumnum.f32(float, float)
