internal constant i32 7
"pair" = type { i32, i32 }
global "pair" zeroinitializer

define i32 @double(i32 "n", i32 "unused")
begin
  "sum" = add i32 "n", "n"
  callvoid @log("pair"* @1, i32 "sum")
  ret i32 "sum"
end

declare void @log("pair"*, i32)
