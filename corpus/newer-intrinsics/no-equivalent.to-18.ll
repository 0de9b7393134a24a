define fp128 @f(fp128 %x) {
  %now = call i64 @llvm.readsteadycounter()
  %tangent = call fp128 @llvm.tan.f128(fp128 %x)
  ret fp128 %tangent
}
