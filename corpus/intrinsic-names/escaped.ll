declare i8* @"\6Clvm.ptrmask.p0i8.i64"(i8*, i64)

define i8* @f(i8* %p) {
  %a = call i8* @"llvm\2Eptrmask.p0i8.i64"(i8* %p, i64 -8)
  call void @"\6Clvm.va_end"(i8* %p)
  ret i8* %a
}
