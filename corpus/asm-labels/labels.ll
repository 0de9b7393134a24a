define i32 @f(i32 %x) {
entry:
  callbr void (i32, i8*) asm "jmp ${1:l}", "r,X,~{flags}"(i32 %x, i8* blockaddress(@f, %a))
          to label %tied [label %a]
tied:
  %y = callbr i32 asm "jmp ${1:l}", "=r,X,0"(i8* blockaddress(@f, %a), i32 %x)
          to label %address [label %a]
address:
  callbr void asm "", "i,i"(i8* blockaddress(@f, %b), i8* blockaddress(@f, %b))
          to label %swapped [label %b]
swapped:
  callbr void asm "", "X,X"(i8* blockaddress(@f, %b), i8* blockaddress(@f, %a))
          to label %done [label %a, label %b]
done:
  ret i32 %y
a:
  ret i32 1
b:
  ret i32 2
}
