define float @trunc(float %a) {
  %r = call float @llvm.AMDGPU.trunc(float %a)
  ret float %r
}

define i32 @umax(i32 %a, i32 %b) {
  %r = call i32 @llvm.AMDGPU.umax(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @abs(i32 %a) {
  %r = call i32 @llvm.AMDGPU.abs(i32 %a)
  ret i32 %r
}

define i32 @imad24(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.AMDGPU.imad24(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define float @cvt_f32_ubyte2(i32 %a) {
  %r = call float @llvm.AMDGPU.cvt.f32.ubyte2(i32 %a)
  ret float %r
}

declare float @llvm.AMDGPU.trunc(float)
declare i32 @llvm.AMDGPU.umax(i32, i32)
declare i32 @llvm.AMDGPU.abs(i32)
declare i32 @llvm.AMDGPU.imad24(i32, i32, i32)
declare float @llvm.AMDGPU.cvt.f32.ubyte2(i32)
