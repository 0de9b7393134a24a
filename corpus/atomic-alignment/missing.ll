target datalayout = "e-p:32:32-i64:64"

define i64 @f(i64* %p, i8** %q) {
  store atomic i8* null, i8** %q release, align 0
  %v = load atomic i64* %p singlethread acquire, !note !0
  ret i64 %v
}

!0 = !{}
