target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i8, [2 x i64] }

define { i8, i128 } @pass({ i8, i128 } %v, ptr %p) {
  %member = extractvalue { i8, i128 } %v, 0
  store volatile i8 %member, ptr %p, align 4, !nontemporal !0
  %member.addr = getelementptr inbounds i8, ptr %p, i64 8
  %member1 = extractvalue { i8, i128 } %v, 1
  store volatile i128 %member1, ptr %member.addr, align 4, !nontemporal !0
  %member2 = load i8, ptr %p, align 8
  %members = insertvalue { i8, i128 } poison, i8 %member2, 0
  %member.addr1 = getelementptr inbounds i8, ptr %p, i64 8
  %member3 = load i128, ptr %member.addr1, align 8
  %1 = insertvalue { i8, i128 } %members, i128 %member3, 1
  %2 = insertvalue { i8, i128 } %1, i128 7, 1
  ret { i8, i128 } %2
}

define void @copy(ptr sret(%pair) %to, ptr byval({ i128 }) align 8 %from, ptr byval([3 x i64]) align 8 %wide) {
  %whole = load [2000 x %pair], ptr %from
  store [2000 x %pair] %whole, ptr %to
  store %pair { i8 1, [2 x i64] [i64 2, i64 0] }, ptr %to
  ret void
}

define void @overflow(i128 %a, ptr %p) {
  %sum = call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %a, i128 %a)
  %member = extractvalue { i128, i1 } %sum, 0
  store i128 %member, ptr %p, align 8
  %member.addr = getelementptr inbounds i8, ptr %p, i64 16
  %member1 = extractvalue { i128, i1 } %sum, 1
  store i1 %member1, ptr %member.addr, align 8
  ret void
}

declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128)

!0 = !{i32 1}
