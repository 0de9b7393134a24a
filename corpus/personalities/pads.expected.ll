declare void @work()
declare i32 @handler(...)

define void @twice() uwtable align 2 personality ptr @handler {
entry:
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %done unwind label %second
first:
  %a = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %a
second:
  %b = landingpad { ptr, i32 } catch ptr null ; all
  br label %done
done:
  ret void
}
