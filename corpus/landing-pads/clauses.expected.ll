@a = external constant i32
@b = external constant i32
@llvm.eh.catch.all.value = linkonce constant ptr null, section "llvm.metadata"

declare void @work()
declare i32 @__gxx_personality_v0(...)
declare i32 @llvm.eh.typeid.for.p0(ptr)

define i1 @every_item() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @work() to label %again unwind label %handler
again:
  invoke void @work() to label %again unwind label %handler
handler:
  %tries = phi i32 [ 1, %entry ], [ 2, %again ]
  %pad = landingpad { ptr, i32 }
          cleanup
          catch ptr @a
          filter [2 x ptr] [ptr @a, ptr @b]
          filter [0 x ptr] zeroinitializer
          catch ptr null
  %0 = extractvalue { ptr, i32 } %pad, 0
  br label %choose
choose:
  %1 = extractvalue { ptr, i32 } %pad, 1
  %2 = call i32 @llvm.eh.typeid.for.p0(ptr @a)
  %3 = icmp eq i32 %1, %2
  ret i1 %3
}

define i1 @wide() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %done unwind label %handler
handler:
  %pad = landingpad { ptr, i32 }
          catch ptr @b
  %selector = extractvalue { ptr, i32 } %pad, 1
  %id = sext i32 %selector to i64
  %typeid = call i32 @llvm.eh.typeid.for.p0(ptr @b)
  %b = sext i32 %typeid to i64
  %is_b = icmp eq i64 %id, %b
  ret i1 %is_b
done:
  ret i1 false
}

define i32 @resumes(i1 %early) personality ptr @__gxx_personality_v0 {
entry:
  invoke void @work() to label %done unwind label %handler
handler:
  %pad = landingpad { ptr, i32 }
          cleanup
  %e = extractvalue { ptr, i32 } %pad, 0
  %id = extractvalue { ptr, i32 } %pad, 1
  br i1 %early, label %now, label %later
now:
  %resumed = insertvalue { ptr, i32 } poison, ptr %e, 0
  %resumed1 = insertvalue { ptr, i32 } %resumed, i32 %id, 1
  resume { ptr, i32 } %resumed1
later:
  %resumed2 = insertvalue { ptr, i32 } poison, ptr %e, 0
  %resumed3 = insertvalue { ptr, i32 } %resumed2, i32 %id, 1
  resume { ptr, i32 } %resumed3
after.resume:
  br label %done
done:                                             ; preds = %after.resume, %entry
  %r = phi i32 [ 0, %entry ], [ 1, %after.resume ]
  ret i32 %r
}
