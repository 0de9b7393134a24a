module asm(target_features: "+sse2", target_cpu: "x86-64")
    ".globl answer" ; the name
    "answer: .long 42"
module asm "nop" "nop"
