declare i32 @handler(...)

define void @once() personality ptr @handler {
  invoke void @once() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
done:
  ret void
}
