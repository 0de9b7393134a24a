source_filename = "mixed.c"
internal constant i32 7
define i32 @twice(i32 "n") #0
begin
  "sum" = add i32 "n", "n"
  ret i32 "sum"
end
attributes #0 = { nounwind "key" }
