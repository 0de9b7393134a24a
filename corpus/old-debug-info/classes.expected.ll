; The C++ of 3.5: types named by their identifiers, members of every kind, templates and imports.
target triple = "x86_64-unknown-linux-gnu"

@box = global [24 x i8] zeroinitializer, !dbg !40
@calls = internal global i32 0, !dbg !41
@member = global i64 0, !dbg !43

define void @draw(ptr %this) !dbg !27 {
  #dbg_value(ptr %this, !28, !DIExpression(), !29)
  store i32 1, ptr @calls, !dbg !31
  ret void, !dbg !29
}


!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !{!40, !41, !42, !43}, imports: !{!38})
!1 = !DIFile(filename: "a.cpp", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!3 = !DISubroutineType(types: !{null})
!4 = !{!6, !7}
!5 = !DINamespace(name: "art", scope: null)
!6 = !DICompositeType(tag: DW_TAG_class_type, name: "Box<int, 3>", scope: !5, file: !1, line: 4, size: 192, align: 64, elements: !8, vtableHolder: !6, templateParams: !18, identifier: "_ZTS3Box")
!7 = !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !5, file: !1, line: 2, size: 8, align: 8, identifier: "_ZTS5Shape")
!8 = !{!9, !10, !11, !12, !13, !14}
!9 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !6, baseType: !7, flags: DIFlagProtected)
!10 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !6, file: !1, line: 5, baseType: !2, size: 32, align: 32, offset: 64, flags: DIFlagPrivate)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "bits", scope: !6, file: !1, line: 6, baseType: !2, size: 3, align: 32, offset: 101, flags: DIFlagBitField, extraData: i64 96)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "sides", scope: !6, file: !1, line: 7, baseType: !2, flags: DIFlagStaticMember, extraData: i32 4)
!13 = !DIDerivedType(tag: DW_TAG_friend, scope: !6, baseType: !7)
!14 = !DISubprogram(name: "draw", scope: !6, file: !1, line: 8, type: !15, scopeLine: 8, containingType: !6, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!15 = !DISubroutineType(flags: DIFlagLValueReference, types: !16)
!16 = !{null, !17, !7, null}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, align: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!18 = !{!19, !20, !21, !22}
!19 = !DITemplateTypeParameter(name: "T", type: !2)
!20 = !DITemplateValueParameter(name: "N", type: !2, value: i32 3)
!21 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "List", value: !"std::vector")
!22 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Rest", value: !{!23})
!23 = !DITemplateValueParameter(type: !17, value: ptr @box)
!27 = distinct !DISubprogram(name: "draw", scope: !6, file: !1, line: 10, type: !15, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !14, retainedNodes: !{!39, !28})
!28 = !DILocalVariable(name: "this", arg: 1, scope: !27, type: !17, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DILocation(line: 10, scope: !27)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 11)
!31 = !DILocation(line: 12, scope: !32)
!32 = !DILexicalBlockFile(scope: !30, file: !1, discriminator: 2)
!33 = distinct !DIGlobalVariable(name: "box", scope: !5, file: !1, line: 14, type: !6, isLocal: false, isDefinition: true)
!34 = distinct !DIGlobalVariable(name: "calls", scope: !27, file: !1, line: 11, type: !2, isLocal: true, isDefinition: true)
!35 = distinct !DIGlobalVariable(name: "sides", scope: null, file: !1, line: 15, type: !2, isLocal: true, isDefinition: true, declaration: !12)
!36 = distinct !DIGlobalVariable(name: "member", scope: null, file: !1, line: 16, type: !37, isLocal: false, isDefinition: true)
!37 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !2, extraData: !6)
!38 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "gallery", scope: !0, entity: !5, file: !1, line: 17)
!39 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !30, entity: !7, file: !1, line: 11)
!40 = !DIGlobalVariableExpression(var: !33, expr: !DIExpression())
!41 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!42 = !DIGlobalVariableExpression(var: !35, expr: !DIExpression(DW_OP_constu, 4, DW_OP_stack_value))
!43 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!llvm.module.flags = !{!44}
!44 = !{i32 2, !"Debug Info Version", i32 3}
