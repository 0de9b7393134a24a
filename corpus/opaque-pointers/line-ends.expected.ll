; No item and no instruction needs a line of its own, or has to keep to one.
@g = global ptr null
  "key"="value"
define void @f(ptr %p) { %a = alloca ptr, i32 u0x2, %q = load ptr, ptr %a store i8 0, ptr %p store i8 1, ptr %p ret void uselistorder ptr %p, { 1, 0 } }
