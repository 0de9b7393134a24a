declare i16 @llvm.part.select.i16(i16, i32, i32)
declare i16 @llvm.part.set.i16.i8(i16, i8, i32, i32)

define i16 @backward(i16 %x) {
  %bits = call i16 @llvm.part.select.i16(i16 %x, i32 7, i32 4)
  ret i16 %bits
}

define i16 @forward(i16 %x, i8 %new) {
  %set = call i16 @llvm.part.set.i16.i8(i16 %x, i8 %new, i32 4, i32 7)
  ret i16 %set
}

define i16 @either(i16 %x, i8 %new, i32 %first, i32 %last) {
  %set = call i16 @llvm.part.set.i16.i8(i16 %x, i8 %new, i32 %first, i32 %last)
  ret i16 %set
}
