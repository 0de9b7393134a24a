target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i8, i128 }

define %pair @pass(%pair %v, ptr %p) {
  store volatile %pair %v, ptr %p, align 4, !nontemporal !0
  %1 = load %pair, ptr %p
  %2 = insertvalue %pair %1, i128 7, 1
  ret %pair %2
}

define void @copy(ptr sret(%pair) %to, ptr byval({ i128 }) %from, ptr byval(i192) align 8 %wide) {
  %whole = load [2000 x %pair], ptr %from
  store [2000 x %pair] %whole, ptr %to
  store %pair { i8 1, i128 2 }, ptr %to
  ret void
}

define void @overflow(i128 %a, ptr %p) {
  %sum = call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %a, i128 %a)
  store { i128, i1 } %sum, ptr %p, align 8
  ret void
}

declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128)

!0 = !{i32 1}
