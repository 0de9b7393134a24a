declare <8 x i16> @llvm.wasm.sub.saturate.signed.v8i16(<8 x i16>, <8 x i16>)
declare i32 @llvm.wasm.atomic.wait.i32(i32*, i32, i64)
declare float @llvm.ppc.fnmsubs(float, float, float)
declare void @llvm.instrprof_increment(i8*, i64, i32, i32)

define void @f(<8 x i16> %a, i32* %b, i32 %c, i64 %d, float %e, i8* %f) {
  %r0 = call <8 x i16> @llvm.wasm.sub.saturate.signed.v8i16(<8 x i16> %a, <8 x i16> %a)
  %r1 = call i32 @llvm.wasm.atomic.wait.i32(i32* %b, i32 %c, i64 %d)
  %r2 = call float @llvm.ppc.fnmsubs(float %e, float %e, float %e)
  call void @llvm.instrprof_increment(i8* %f, i64 5, i32 1, i32 0)
  ret void
}
