declare void @work()
declare i32 @handler(...)

define void @twice() uwtable align 2 {
entry:
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %done unwind label %second
first:
  %a = landingpad { i8*, i32 } personality i8* bitcast (i32 (...)* @handler to i8*)
          cleanup
  resume { i8*, i32 } %a
second:
  %b = landingpad { i8*, i32 } personality void ()* @work catch i8* null ; all
  br label %done
done:
  ret void
}
