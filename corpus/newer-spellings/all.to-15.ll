target datalayout = "e-A5"

@near = global i64 ptrtoaddr (ptr @f to i64), code_model "small", align 8

define i64 @f(ptr %p) align 4 prefalign(16) {
  %slot = alloca i8, addrspace("A")
  %address = ptrtoaddr ptr %p to i64
  ret i64 %address
}

^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
^1 = gv: (name: "f", summaries: (function: (module: ^0, flags: (linkage: external, live: 0, importType: definition, noRenameOnPromotion: 0), insts: 3)))
