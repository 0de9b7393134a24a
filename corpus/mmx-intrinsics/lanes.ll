define <1 x i64> @mmx_cvtsi32_si64(i32 %a) {
  %r = call <1 x i64> @llvm.x86.mmx.cvtsi32.si64(i32 %a)
  ret <1 x i64> %r
}

define i32 @mmx_cvtsi64_si32(<1 x i64> %a) {
  %r = call i32 @llvm.x86.mmx.cvtsi64.si32(<1 x i64> %a)
  ret i32 %r
}

define <1 x i64> @mmx_vec_init_d(i32 %a, i32 %b) {
  %r = call <1 x i64> @llvm.x86.mmx.vec.init.d(i32 %a, i32 %b)
  ret <1 x i64> %r
}

define i32 @mmx_vec_ext_d(<1 x i64> %a) {
  %r = call i32 @llvm.x86.mmx.vec.ext.d(<1 x i64> %a, i32 1)
  ret i32 %r
}

declare <1 x i64> @llvm.x86.mmx.cvtsi32.si64(i32)
declare i32 @llvm.x86.mmx.cvtsi64.si32(<1 x i64>)
declare <1 x i64> @llvm.x86.mmx.vec.init.d(i32, i32)
declare i32 @llvm.x86.mmx.vec.ext.d(<1 x i64>, i32)
