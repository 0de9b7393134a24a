declare noundef align 8 ptr @find(i8 signext, ptr noalias readonly, <2 x ptr> align 4) align 16
declare zeroext i1 @any(...)

define void @f() align 4 {
  %b = call zeroext i1 (...) @any()
  ret void
}
