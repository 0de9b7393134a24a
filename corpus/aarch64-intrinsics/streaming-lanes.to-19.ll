declare i64 @llvm.aarch64.sme.cntsb()
declare i64 @llvm.aarch64.sme.cntsw()

define i64 @f() {
  %bytes = tail call i64 @llvm.aarch64.sme.cntsb()
  %words = call i64 @llvm.aarch64.sme.cntsw()
  ret i64 %bytes
}
