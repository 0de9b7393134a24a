; The first result is not used.
declare void @work()
declare i32 @handler(...)

define void @f() personality ptr @handler {
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %again unwind label %second
first:
  %a = landingpad { ptr, i32 } cleanup
  ret void
second:
  %b = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %b
}
