define i32 @f(i32 %x) {
entry:
  callbr void (i32) asm "jmp ${1:l}", "r,!X,~{flags}"(i32 %x)
          to label %tied [label %a]
tied:
  %y = callbr i32 asm "jmp ${1:l}", "=r,!X,0"(i32 %x)
          to label %address [label %a]
address:
  callbr void asm "", "i,!i"(ptr blockaddress(@f, %b))
          to label %swapped [label %b]
swapped:
  callbr void asm "", "!X,!X"()
          to label %done [label %b, label %a]
done:
  ret i32 %y
a:
  ret i32 1
b:
  ret i32 2
}
