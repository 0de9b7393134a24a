declare void @work()

define i32 @both_edges() personality ptr @__gcc_personality_v0 {
	invoke void @work()
			to label %next unwind label %lpad

lpad:		; preds = %0
	%pad = landingpad { ptr, i32 }
	        cleanup
	br label %next

next:		; preds = %lpad, %0
	%x = phi i32 [ 7, %lpad ], [ 7, %0 ]		; <i32> [#uses=1]
	ret i32 %x
}

define void @two_pads() personality ptr @__gcc_personality_v0 {
entry:
  %pad.slot = alloca { ptr, i32 }
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %done unwind label %lpad
first:
  %pad = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %pad, ptr %pad.slot
  call void @work()
  br label %second ; falls into the other handler
lpad:
  %pad1 = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %pad1, ptr %pad.slot
  br label %second
second:
  %pad.value = load { ptr, i32 }, ptr %pad.slot
  resume { ptr, i32 } %pad.value
done:
  ret void
dead:
  unreachable
}
declare i32 @__gcc_personality_v0(...)
