define void @f(i32 "unused")
begin
  ret void
end
