; CHECK: call void @llvm.dbg.value(metadata i32* %a, metadata !{{[0-9]+}},
; CHECK-SAME: metadata !DIExpression(DW_OP_plus_uconst, 4))
; CHECK: call void @llvm.dbg.declare(
; CHECK-SAME: metadata i32* %a,
; CHECK-SAME: metadata ![[V:[0-9]+]],
; CHECK-SAME: metadata !DIExpression()), !dbg ![[AT:[0-9]+]]
; CHECK: dbg.value(metadata i32 %x, metadata ![[V]], metadata !DIExpression(
; CHECK-SAME: DW_OP_deref)
; CHECK-NOT: dbg.declare
; CHECK: call void @llvm.other(
; CHECK-SAME: metadata !1)
; CHECK: [[LOOP]] = metadata !{[[LOOP]], metadata !"a"}
; CHECK-NOT: !{metadata !"b", i32 4}
