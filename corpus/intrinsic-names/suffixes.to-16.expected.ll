%struct.node = type { i32 }

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare i32 @llvm.bswap.i32(i32)
declare double @llvm.powi.f64.i32(double, i32)
declare ptr @llvm.stacksave()
declare void @llvm.va_end(ptr)
declare i32 @llvm.eh.typeid.for(ptr)
declare i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p1(ptr addrspace(1), i32)

define ptr @untag(ptr %tagged) {
  %plain = call ptr @llvm.ptrmask.p0.i64(ptr %tagged, i64 -8)
  ret ptr %plain
}
