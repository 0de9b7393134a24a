declare void @work()

define i32 @both_edges() {
	invoke void @work()
			to label %next unwind label %next

next:		; preds = %0, %0
	%x = phi i32 [ 7, %0 ], [ 7, %0 ]		; <i32> [#uses=1]
	ret i32 %x
}

define void @two_pads() {
entry:
  invoke void @work() to label %again unwind label %first
again:
  invoke void @work() to label %done unwind label %second
first:
  call void @work()
  br label %second ; falls into the other handler
second:
  unwind
done:
  ret void
dead:
  unwind
}
