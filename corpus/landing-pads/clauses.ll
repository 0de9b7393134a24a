@a = external constant i32
@b = external constant i32
@llvm.eh.catch.all.value = linkonce constant i8* null, section "llvm.metadata"

declare void @work()
declare i32 @__gxx_personality_v0(...)
declare i8* @llvm.eh.exception() nounwind
declare i32 @llvm.eh.selector(i8*, i8*, ...) nounwind
declare i64 @llvm.eh.selector.i64(i8*, i8*, ...) nounwind
declare i32 @llvm.eh.typeid.for.i32(i8*)
declare i64 @llvm.eh.typeid.for.i64(i8*)
declare void @llvm.eh.resume(i8*, i32)

define i1 @every_item() {
entry:
  invoke void @work() to label %again unwind label %handler
again:
  invoke void @work() to label %again unwind label %handler
handler:
  %tries = phi i32 [ 1, %entry ], [ 2, %again ]
  %0 = call i8* @llvm.eh.exception()
  br label %choose
choose:
  %1 = call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* %0, i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*), i8* bitcast (i32* @a to i8*), i32 3, i32* @a, i32* @b, i32 1, i32 0, i8** @llvm.eh.catch.all.value)
  %2 = call i32 @llvm.eh.typeid.for.i32(i8* bitcast (i32* @a to i8*))
  %3 = icmp eq i32 %1, %2
  ret i1 %3
}

define i1 @wide() {
  invoke void @work() to label %done unwind label %handler
handler:
  %id = call i64 (i8*, i8*, ...)* @llvm.eh.selector.i64(i8* null, i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*), i32* @b)
  %b = call i64 @llvm.eh.typeid.for.i64(i8* bitcast (i32* @b to i8*))
  %is_b = icmp eq i64 %id, %b
  ret i1 %is_b
done:
  ret i1 false
}

define i32 @resumes(i1 %early) {
entry:
  invoke void @work() to label %done unwind label %handler
handler:
  %e = call i8* @llvm.eh.exception()
  %id = call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* %e, i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*))
  br i1 %early, label %now, label %later
now:
  call void @llvm.eh.resume(i8* %e, i32 %id) noreturn
  unreachable
later:
  call void @llvm.eh.resume(i8* %e, i32 %id)
  br label %done
done:                                             ; preds = %later, %entry
  %r = phi i32 [ 0, %entry ], [ 1, %later ]
  ret i32 %r
}
