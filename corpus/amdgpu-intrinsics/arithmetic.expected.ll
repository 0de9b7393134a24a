define float @trunc(float %a) {
  %r = call float @llvm.trunc.f32(float %a)
  ret float %r
}

define i32 @umax(i32 %a, i32 %b) {
  %r = call i32 @llvm.umax.i32(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @abs(i32 %a) {
  %r = call i32 @llvm.abs.i32(i32 %a, i1 false)
  ret i32 %r
}

define i32 @imad24(i32 %a, i32 %b, i32 %c) {
  %r.trunc = trunc i32 %a to i24
  %r.sext = sext i24 %r.trunc to i32
  %r.trunc1 = trunc i32 %b to i24
  %r.sext1 = sext i24 %r.trunc1 to i32
  %r.mul = mul i32 %r.sext, %r.sext1
  %r = add i32 %r.mul, %c
  ret i32 %r
}

define float @cvt_f32_ubyte2(i32 %a) {
  %r.lshr = lshr i32 %a, 16
  %r.trunc = trunc i32 %r.lshr to i8
  %r = uitofp i8 %r.trunc to float
  ret float %r
}

declare float @llvm.trunc.f32(float)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.abs.i32(i32, i1)
