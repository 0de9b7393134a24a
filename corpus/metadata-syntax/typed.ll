declare void @llvm.mark(metadata)

define void @f(i16* %p, i32 %x) {
  call void @llvm.mark(metadata !{i16* %p})
  call void @llvm.mark(metadata !{ i32 7 })
  call void @llvm.mark(metadata !{metadata !"kept", i32 7})
  call void @llvm.mark(metadata !0)
  ret void, !note !{metadata !0, null}
}

!marks = !{null, !0, null, !1}
!0 = metadata !{metadata !"metadata i16* stays"} ; and so does this
!1 = metadata !{ metadata !0, void (i16*, i32)* @f,
                 metadata !{metadata !1}, null }
