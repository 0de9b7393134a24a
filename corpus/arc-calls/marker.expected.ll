%object = type opaque

@releaser = global ptr @objc_release

declare ptr @llvm.objc.retain(ptr) nonlazybind
declare void @objc_release(ptr)
declare ptr @objc_autorelease(ptr)

define void @f(ptr %o, ptr %p) {
  %kept = tail call ptr @llvm.objc.retain(ptr %o) nounwind
  call i32 @llvm.objc.sync.enter(ptr %p)
  call void @llvm.objc.release(ptr %p), !clang.imprecise_release !1
  ret void
}

!0 = !{!"mov\09r7, r7"}
!1 = !{}
!llvm.module.flags = !{!2}
!2 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09r7, r7"}
declare void @llvm.objc.release(ptr)
declare i32 @llvm.objc.sync.enter(ptr)
