declare i32 @handler(...)

define void @modern() personality ptr @handler {
  invoke void @modern() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  resume { ptr, i32 } %e
done:
  ret void
}
