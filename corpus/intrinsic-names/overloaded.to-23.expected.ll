define ptr @f(ptr %p, float %x) {
  call void @llvm.clear_cache.p0(ptr %p, ptr %p)
  %bits.fptrunc = fptrunc float %x to half
  %bits = bitcast half %bits.fptrunc to i16
  %wide.bitcast = bitcast i16 %bits to half
  %wide = fpext half %wide.bitcast to double
  %caller = call ptr @llvm.returnaddress.p0(i32 0)
  ret ptr %caller
}

declare ptr @llvm.returnaddress.p0(i32)
