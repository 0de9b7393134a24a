declare <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16>, <8 x i16>)
declare i32 @llvm.wasm.memory.atomic.wait32(ptr, i32, i64)
declare float @llvm.ppc.fnmsub.f32(float, float, float)
declare void @llvm.instrprof.increment(ptr, i64, i32, i32)

define void @f(<8 x i16> %a, ptr %b, i32 %c, i64 %d, float %e, ptr %f) {
  %r0 = call <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16> %a, <8 x i16> %a)
  %r1 = call i32 @llvm.wasm.memory.atomic.wait32(ptr %b, i32 %c, i64 %d)
  %r2 = call float @llvm.ppc.fnmsub.f32(float %e, float %e, float %e)
  call void @llvm.instrprof.increment(ptr %f, i64 5, i32 1, i32 0)
  ret void
}
