%struct.node = type { i32 }

declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
declare %struct.node* @llvm.ptrmask.p0s_struct.nodes.i64(%struct.node*, i64)
declare i32 @llvm.bswap.i32.i32(i32)
declare double @llvm.powi.f64(double, i32)
declare i8* @llvm.stacksave()
declare void @llvm.va_end(i8*)
declare i32 @llvm.eh.typeid.for(i8*)
declare i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p1i32(i32 addrspace(1)*, i32)

define %struct.node* @untag(%struct.node* %tagged) {
  %plain = call %struct.node* @llvm.ptrmask.p0s_struct.nodes.i64(%struct.node* %tagged, i64 -8)
  ret %struct.node* %plain
}
