; The complex addresses of the variables that a block captures, and an instance variable's property.
define void @block(ptr %self) !dbg !4 {
  %slot = alloca ptr
  store ptr %self, ptr %slot
  #dbg_declare(ptr %slot, !5, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 32), !8)
  #dbg_declare(ptr %self, !6, !DIExpression(DW_OP_plus_uconst, 36), !8)
  #dbg_value(ptr %self, !7, !DIExpression(DW_OP_plus_uconst, 40, DW_OP_deref), !8)
  ret void, !dbg !8
}


!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !{!9})
!1 = !DIFile(filename: "a.cpp", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "block", scope: !1, file: !1, line: 1, type: !3, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DILocalVariable(name: "first", scope: !4, file: !1, line: 2, type: !2)
!6 = !DILocalVariable(name: "second", scope: !4, file: !1, line: 3, type: !2)
!7 = !DILocalVariable(name: "third", scope: !4, file: !1, line: 4, type: !2)
!8 = !DILocation(line: 5, scope: !4)
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "View", file: !1, line: 7, size: 64, align: 32, flags: DIFlagObjcClassComplete, elements: !{!10, !11, !12}, runtimeLang: DW_LANG_ObjC)
!10 = !DIDerivedType(tag: DW_TAG_member, name: "_top", scope: !9, file: !1, line: 8, baseType: !2, size: 32, align: 32, flags: DIFlagProtected, extraData: !11)
!11 = !DIObjCProperty(name: "top", file: !1, line: 9, setter: "setTop:", getter: "top", attributes: 12, type: !2)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "_left", scope: !9, file: !1, line: 10, baseType: !2, size: 32, align: 32, offset: 32, flags: DIFlagProtected, extraData: !DIObjCProperty(name: "left", file: !1, line: 10, setter: "setLeft:", getter: "left", attributes: 12, type: !2))
!llvm.module.flags = !{!13}
!13 = !{i32 2, !"Debug Info Version", i32 3}
