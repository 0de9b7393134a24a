define ptr @f(ptr %from) {
  %copy = load i64, ptr %from
  %pointer = inttoptr i64 %copy to ptr
  ret ptr %pointer
}
