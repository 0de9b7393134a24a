define i8 @f(i32 %a, float %x) {
  %tangent = call float @llvm.tan.f32(float %x)
  %order = call i8 @llvm.scmp.i8.i32(i32 %a, i32 0)
  ret i8 %order
}
