declare void @llvm.memset.i32(i8*, i8, i32, i32)
define void @clear(i8* %p) {
  call void @llvm.memset.i32(i8* %p, i8 0, i32 4, i32 1)
  ret void
}
; -----
define i8* @clear() {
  %p = malloc i8
  ret i8* %p
}
; -----
@other = global i8* null
