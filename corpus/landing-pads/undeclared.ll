declare void @work()
declare i32 @handler(...)

define void @run() {
  invoke void @work() to label %done unwind label %failed
failed:
  %e = call i8* @llvm.eh.exception()
  %id = call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* %e, i8* bitcast (i32 (...)* @handler to i8*), i8* null)
  ret void
done:
  ret void
}
