declare void @work()
declare i32 @handler(...)

define void @run() personality ptr @handler {
  invoke void @work() to label %done unwind label %failed
failed:
  %pad = landingpad { ptr, i32 }
          catch ptr null
  %e = extractvalue { ptr, i32 } %pad, 0
  %id = extractvalue { ptr, i32 } %pad, 1
  ret void
done:
  ret void
}
