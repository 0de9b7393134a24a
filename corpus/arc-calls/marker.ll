%object = type opaque

@releaser = global void (i8*)* @objc_release

declare i8* @objc_retain(i8*) nonlazybind
declare void @objc_release(i8*)
declare i32 @objc_sync_enter(...)
declare i8* @objc_autorelease(i8*)

define void @f(%object* %o, i8* %p) {
  %kept = tail call %object* bitcast (i8* (i8*)* @objc_retain to %object* (%object*)*)(%object* %o) nounwind
  call i32 bitcast (i32 (...)* @objc_sync_enter to i32 (i8*)*)(i8* %p)
  call void @objc_release(i8* %p), !clang.imprecise_release !1
  ret void
}

!clang.arc.retainAutoreleasedReturnValueMarker = !{!0}
!0 = !{!"mov\09r7, r7"}
!1 = !{}
