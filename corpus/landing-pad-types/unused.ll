; The first result is not used.
declare void @work()
declare i32 @handler(...)

define void @f() {
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %again unwind label %second
first:
  %a = landingpad i32 personality i32 (...)* @handler cleanup
  ret void
second:
  %b = landingpad { i8*, i32 } personality i32 (...)* @handler cleanup
  resume { i8*, i32 } %b
}
