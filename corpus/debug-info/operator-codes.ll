!expressions = !{!0}

; 4096 is the code of a fragment, and no operand.
!0 = !DIExpression(DW_OP_constu, 4, DW_OP_minus, 4096, 0, 32)
