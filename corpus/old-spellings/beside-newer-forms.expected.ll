source_filename = "mixed.c"
@0 = internal constant i32 7
define i32 @twice(i32 %"n") #0
{
  %"sum" = add i32 %"n", %"n"
  ret i32 %"sum"
}
attributes #0 = { nounwind "key" }
