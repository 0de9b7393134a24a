target triple = "x86_64-unknown-linux-gnu"

; One declaration is skipped with its call. The other, which gets the name that both would have, is not.
; Function Attrs: nounwind
; llup: skip
declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

define void @f(ptr %p, ptr %q) {
  ; llup: skip
  %a = call i8* @llvm.ptrmask.p0i8.i64(i8* %p, i64 -8)
  %b = call ptr @llvm.ptrmask.p0.i64(ptr %q, i64 -8)
  ret void
}
