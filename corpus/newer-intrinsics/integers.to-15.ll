@count = thread_local global i32 0

define i8 @orders(i32 %a, i32 %b, <2 x i64> %c, ptr %out) {
  %1 = tail call range(i8 -1, 2) i8 @llvm.scmp.i8.i32(i32 %a, i32 %b)
  %lanes = call <2 x i32> @llvm.ucmp.v2i32.v2i64(<2 x i64> %c, <2 x i64> zeroinitializer)
  %2 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @count)
  store <2 x i32> %lanes, ptr %2
  call void (...) @llvm.fake.use(i32 %a)
  %checks = call i1 @llvm.allow.ubsan.check(i8 3)
  %bits = call i32 @llvm.pdep.i32(i32 %a, i32 %b)
  ret i8 %1
}

define <4 x i8> @lanes(<4 x i8> %a, <4 x i1> %on) {
  %quotient = call <4 x i8> @llvm.masked.udiv.v4i8(<4 x i8> %a, <4 x i8> %a, <4 x i1> %on)
  %halves = call { <2 x i8>, <2 x i8> } @llvm.vector.deinterleave2.v4i8(<4 x i8> %quotient)
  %odd = extractvalue { <2 x i8>, <2 x i8> } %halves, 1
  %twice = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> %odd, <2 x i8> %odd)
  ret <4 x i8> %twice
}

declare i8 @llvm.scmp.i8.i32(i32, i32)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull)
declare void @llvm.fake.use(...)
