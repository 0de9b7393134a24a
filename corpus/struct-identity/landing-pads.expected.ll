%exception = type { ptr, i32 }
declare void @work()
declare i32 @handler(...)

define void @f() personality ptr @handler {
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %again unwind label %second
first:
  %a = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %a
second:
  %b = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %b
}
