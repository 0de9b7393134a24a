declare void @llvm.x86.avx512.gatherpf.qps.512(i8, <8 x i64>, ptr, i32, i32)

define void @f(i8 %a, <8 x i64> %b, ptr %c) {
  call void @llvm.x86.avx512.gatherpf.qps.512(i8 %a, <8 x i64> %b, ptr %c, i32 4, i32 2)
  ret void
}
