declare i128 @llvm.s390.vaq(i128, i128)
declare { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32, i64)
declare void @llvm.xray.typedevent(i64, ptr, i64)

define void @f(<16 x i8> %a, i32 %b, i64 %c, ptr %d) {
  %r0.bitcast = bitcast <16 x i8> %a to i128
  %r0.bitcast1 = bitcast <16 x i8> %a to i128
  %r0.call = call i128 @llvm.s390.vaq(i128 %r0.bitcast, i128 %r0.bitcast1)
  %r0 = bitcast i128 %r0.call to <16 x i8>
  %r1.call = call { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %b, i64 %c)
  %r1.extractvalue = extractvalue { i32, i1 } %r1.call, 0
  %r1.zext = zext i32 %r1.extractvalue to i64
  %r1.insertvalue = insertvalue { i64, i1 } poison, i64 %r1.zext, 0
  %r1.extractvalue1 = extractvalue { i32, i1 } %r1.call, 1
  %r1 = insertvalue { i64, i1 } %r1.insertvalue, i1 %r1.extractvalue1, 1
  %zext = zext i32 %b to i64
  call void @llvm.xray.typedevent(i64 7, ptr %d, i64 %zext)
  ret void
}
