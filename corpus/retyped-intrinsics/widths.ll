declare <16 x i8> @llvm.s390.vaq(<16 x i8>, <16 x i8>)
declare { i64, i1 } @llvm.nvvm.match.all.sync.i64p(i32, i64)
declare void @llvm.xray.typedevent(i16, i8*, i32)

define void @f(<16 x i8> %a, i32 %b, i64 %c, i8* %d) {
  %r0 = call <16 x i8> @llvm.s390.vaq(<16 x i8> %a, <16 x i8> %a)
  %r1 = call { i64, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %b, i64 %c)
  call void @llvm.xray.typedevent(i16 7, i8* %d, i32 %b)
  ret void
}
