module asm ".globl answer" ; the name
module asm "answer: .long 42"
module asm "nop"
module asm "nop"
