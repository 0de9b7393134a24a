%1 = type { i16 }
%inner = type { i64 }
%kept = type { %inner, ptr }
%never = type { %inner, ptr }

@g = global %kept zeroinitializer
@h = global %1 zeroinitializer

declare void @close(ptr, ptr)

define ptr @first(ptr %file) {
  ret ptr %file
}
