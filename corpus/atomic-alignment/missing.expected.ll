target datalayout = "e-p:32:32-i64:64"

define i64 @f(ptr %p, ptr %q) {
  store atomic ptr null, ptr %q release, align 4
  %v = load atomic i64, ptr %p syncscope("singlethread") acquire, align 8, !note !0
  ret i64 %v
}

!0 = !{}
