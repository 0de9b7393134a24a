%number = type i32
%text = type i8*

declare zeroext void @log(i32 noalias nocapture, float signext, <2 x i8> zeroext, i64 align 8)
declare noalias i32 @named(%number signext nonnull, %text nonnull signext) align 0
declare signext i8* @find(...)

define void @f() {
  %p = call signext i8* (...)* @find(i32 nonnull 1)
  ret void
}
