@0 = internal constant i32 7
%"pair" = type { i32, i32 }
@1 = global %"pair" zeroinitializer

define i32 @double(i32 %"n", i32 %"unused")
{
  %"sum" = add i32 %"n", %"n"
  call void @log(ptr @1, i32 %"sum")
  ret i32 %"sum"
}

declare void @log(ptr, i32)
