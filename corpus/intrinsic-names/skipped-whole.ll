target triple = "x86_64-unknown-linux-gnu"

; One declaration is skipped with its call. The other, which gets the name that both would have, is not.
; Function Attrs: nounwind
; llup: skip
declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
declare i32* @llvm.ptrmask.p0i32.i64(i32*, i64)

define void @f(i8* %p, i32* %q) {
  ; llup: skip
  %a = call i8* @llvm.ptrmask.p0i8.i64(i8* %p, i64 -8)
  %b = call i32* @llvm.ptrmask.p0i32.i64(i32* %q, i64 -8)
  ret void
}
