declare zeroext i8 @narrow(i16 signext) nounwind

define inreg i8 @f(i16 %x) {
  %r = call zeroext i8 @narrow(i16 signext %x) nounwind
  ret i8 %r
}
