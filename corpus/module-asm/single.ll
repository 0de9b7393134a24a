module asm "nop"
module asm "ret"
