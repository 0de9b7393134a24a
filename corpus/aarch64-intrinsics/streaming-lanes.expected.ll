
define i64 @f() {
  %bytes.call = tail call i64 @llvm.aarch64.sme.cntsd()
  %bytes = mul i64 %bytes.call, 8
  %words.call = call i64 @llvm.aarch64.sme.cntsd()
  %words = mul i64 %words.call, 2
  ret i64 %bytes
}
declare i64 @llvm.aarch64.sme.cntsd()
