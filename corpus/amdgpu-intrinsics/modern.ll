define i32 @mul_u24_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.amdgcn.mul.u24.i32(i32 %a, i32 %b)
  ret i32 %r
}

declare i32 @llvm.amdgcn.mul.u24.i32(i32, i32)
