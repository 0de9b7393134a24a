declare void @g()
declare i32 @handler(...)
; llup: skip
define void @f() {
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad { i8*, i32 } personality i32 (...)* @handler cleanup
  br label %done
done:
  ret void
}
