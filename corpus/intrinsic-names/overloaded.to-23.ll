define ptr @f(ptr %p, float %x) {
  call void @llvm.clear_cache(ptr %p, ptr %p)
  %bits = call i16 @llvm.convert.to.fp16.f32(float %x)
  %wide = call double @llvm.convert.from.fp16.f64(i16 %bits)
  %caller = call ptr @llvm.returnaddress(i32 0)
  ret ptr %caller
}

declare ptr @llvm.returnaddress(i32)
