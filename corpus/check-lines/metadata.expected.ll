; CHECK: #dbg_value(ptr %a, !{{[0-9]+}},
; CHECK-SAME: !DIExpression(DW_OP_plus_uconst, 4),
; CHECK: #dbg_declare(
; CHECK-SAME: ptr %a,
; CHECK-SAME: ![[V:[0-9]+]],
; CHECK-SAME: !DIExpression(), ![[AT:[0-9]+]]
; CHECK: #dbg_value(i32 %x, ![[V]], !DIExpression(
; CHECK-SAME: DW_OP_deref)
; CHECK-NOT: #dbg_declare
; CHECK: call void @llvm.other(
; CHECK-SAME: metadata !1)
; CHECK: [[LOOP]] = !{[[LOOP]], !"a"}
; CHECK-NOT: !{!"b", i32 4}
