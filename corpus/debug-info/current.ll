; Neither this function: nor this variable: is a field.
!0 = !DIExpression(DW_OP_deref, DW_OP_constu, 8, DW_OP_plus, DW_OP_stack_value)
!1 = !DINamespace(name: "line: 1", scope: null)
!2 = !DISubprogram(name: "DIFlagTrivial", spFlags: 0)
!3 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, value: !"vector")
