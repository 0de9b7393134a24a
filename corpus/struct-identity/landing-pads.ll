%exception = type { i8*, i32 }
declare void @work()
declare i32 @handler(...)

define void @f() {
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %again unwind label %second
first:
  %a = landingpad %exception personality i32 (...)* @handler cleanup
  resume %exception %a
second:
  %b = landingpad { i8*, i32 } personality i32 (...)* @handler cleanup
  resume { i8*, i32 } %b
}
