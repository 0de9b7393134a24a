declare void @llvm.mark(metadata)

define void @f(ptr %p, i32 %x) {
  call void @llvm.mark(metadata ptr %p)
  call void @llvm.mark(metadata i32 7)
  call void @llvm.mark(metadata !{!"kept", i32 7})
  call void @llvm.mark(metadata !0)
  ret void, !note !{!0, null}
}

!marks = !{!0, !1}
!0 = !{!"metadata i16* stays"} ; and so does this
!1 = !{ !0, ptr @f,
                 !{!1}, null }
