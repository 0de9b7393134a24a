declare i8* @llvm.eh.exception()
declare i32 @llvm.eh.selector(i8*, i8*, ...)

@address = global i8* ()* @llvm.eh.exception

define void @short_filter() {
  invoke void @short_filter() to label %done unwind label %handler
handler:
  %id = call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* null, i8* null, i32 3, i8* null)
  ret void
done:
  ret void
}
