define ptr @f(ptr %from) {
  %copy = load b64, ptr %from
  %pointer = bitcast b64 %copy to ptr
  ret ptr %pointer
}
