target triple = "i686-pc-windows-msvc"
declare void @log(i32, ...)

define void @call() {
  call void (i32, ...) @log(i32 0, i32 1, i32 0, i32 1)
  ret void
}
