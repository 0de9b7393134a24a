; Linking left two units, and each has a subprogram for the one function.
define linkonce_odr void @f() {
  ret void, !dbg !8
}

!llvm.dbg.sp = !{!2, !6}
!llvm.dbg.gv = !{!7}
!0 = metadata !{i32 589841, i32 0, i32 4, metadata !"a.cpp", metadata !"/src", metadata !"cc", i1 true, i1 false, metadata !"", i32 0}
!1 = metadata !{i32 589865, metadata !"f.h", metadata !"/src", metadata !0}
!2 = metadata !{i32 589870, i32 0, metadata !1, metadata !"f", metadata !"f", metadata !"", metadata !1, i32 1, null, i1 false, i1 true, i32 0, i32 0, i32 0, i32 256, i1 false, void ()* @f}
!3 = metadata !{i32 589860, metadata !4, metadata !"int", null, i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!4 = metadata !{i32 589841, i32 0, i32 4, metadata !"b.cpp", metadata !"/src", metadata !"cc", i1 true, i1 false, metadata !"", i32 0}
!5 = metadata !{i32 589865, metadata !"f.h", metadata !"/src", metadata !4}
!6 = metadata !{i32 589870, i32 0, metadata !5, metadata !"f", metadata !"f", metadata !"", metadata !5, i32 1, null, i1 false, i1 true, i32 0, i32 0, i32 0, i32 256, i1 false, void ()* @f}
!7 = metadata !{i32 589863, i32 0, metadata !5, metadata !"limit", metadata !"limit", metadata !"", metadata !5, i32 4, metadata !3, i1 true, i1 true, i32 -2}
!8 = metadata !{i32 2, i32 0, metadata !6, null}
